#include "tests/languages/learner.hpp"

namespace judge::testing {

Trial Learner::ran_source(const Source& source, const std::string& input) {
  Toolchain& toolchain = here_.judge().toolchain();
  const Build build = toolchain.compile(source);
  if (!build.program) return {.verdict = Verdict::compile_error, .outcome = {.errors = build.log}};
  sandbox::Command command = build.program->command(limits_);
  command.input = File::in_memory(input);
  return run_program(*build.program, command, toolchain.slots());
}

Trial Learner::ran(std::vector<SourceFile> files, const std::string& input) {
  return ran_source(make_source(std::move(files), here_.judge().languages()), input);
}

std::string Learner::output_of(std::vector<SourceFile> files, const std::string& input) {
  const Trial trial = ran(std::move(files), input);
  EXPECT_EQ(trial.verdict, Verdict::accepted) << trial.reason << trial.outcome.errors;
  return trial.outcome.output ? trial.outcome.output.read_all() : "";
}

void LearnerInSandbox::SetUp() {
  using sandbox::Isolation;
  here_.settings.isolation = GetParam() == "landlock" ? Isolation::landlock : Isolation::namespaces;
  // Or the second sandbox would be given what the first had compiled.
  here_.settings.cache = here_.files.path() / "cache";
  try {
    here_.judge().toolchain().slots().protections();
  } catch (const std::runtime_error& error) {
    GTEST_SKIP() << "this host has no " << GetParam() << ": " << error.what();
  }
}

}  // namespace judge::testing
