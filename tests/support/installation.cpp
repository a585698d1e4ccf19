#include "tests/support/installation.hpp"

namespace judge::testing {

Installation::Installation() : settings(Settings::from_environment(build_folder())) {
  settings.data = files.path() / "data";
  settings.cache = shared_cache();
  settings.problems = source_folder() / "problems";
}

Judge& Installation::judge() {
  if (!judge_) judge_.emplace(settings);
  return *judge_;
}

Source Installation::source(const std::string& text, const std::string& name) {
  return make_source({{name, text}}, judge().languages());
}

Launch Installation::launch(const Words& arguments) const {
  using sandbox::Isolation;
  const char* isolation = settings.isolation == Isolation::landlock     ? "landlock"
                          : settings.isolation == Isolation::namespaces ? "namespaces"
                                                                        : "";
  return {.words = Words{settings.installed / "judge"} + arguments,
          .environment = {{"JUDGE_DATA", settings.data},
                          {"JUDGE_CACHE", settings.cache},
                          {"JUDGE_PROBLEMS", settings.problems},
                          {"JUDGE_SANDBOX", isolation},
                          {"JUDGE_CGROUP", settings.use_cgroup ? "on" : "off"},
                          {"JUDGE_PREPARE", "off"}},
          .folder = files.path()};
}

Ended Installation::run(const Words& arguments, const std::string& input) const {
  Launch command = launch(arguments);
  command.input = input;
  return run_process(command);
}

}  // namespace judge::testing
