#include "tests/containment/programs.hpp"

#include <cstdlib>

namespace judge::testing {

fs::path fixture_path(const std::string& name) {
  const fs::path path = source_folder() / "tests/containment/fixtures" / name;
  return path.has_extension() ? path : fs::path(path).concat(".cpp");
}

Programs::Programs() {
  installation_.settings.use_cgroup = false;
  installation_.settings.slots = 1;
}

Program Programs::compile(const std::string& name, Purpose purpose) {
  Judge& judge = installation_.judge();
  // So that they are linked as on a judge that has been in use.
  judge.toolchain().prepare_for(installation_.source("int main() {}"));
  const Build build = judge.toolchain().compile(
      read_authored_source(fixture_path(name), source_folder(), judge.languages()), purpose);
  if (!build.program) throw std::runtime_error(name + " does not compile:\n" + build.log);
  // It holds its plain link from the first failure on, which a census would take for a leak.
  build.program->as_usual();
  return *build.program;
}

Program Programs::checked(const std::string& name) { return compile(name, Purpose::diagnosis); }

const Program& Programs::operator[](const std::string& name) {
  if (programs_.contains(name)) return programs_[name];
  const char* folder = std::getenv("JUDGE_TEST_PROGRAMS");
  if (folder == nullptr) return programs_[name] = compile(name, Purpose::tool);
  const fs::path kept = fs::path(folder) / name;
  if (!fs::exists(kept)) write_file(kept, compile(name, Purpose::tool).files.at(0).content);
  return programs_[name] = {.language = &installation_.judge().languages().named("cpp"),
                            .files = {{"program", File::open(kept).sealed_copy()}}};
}

}  // namespace judge::testing
