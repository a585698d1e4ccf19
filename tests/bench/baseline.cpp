#include "tests/bench/baseline.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

#include "judge/grading/compare.hpp"
#include "tests/support/process.hpp"

namespace judge::testing {

std::vector<fs::path> inputs_in(const fs::path& folder) {
  const Words names = expand_patterns({folder / "*.in"});
  return {names.begin(), names.end()};
}

bool compile_plainly(const fs::path& source, const fs::path& program) {
  return run_process({{"g++", "-O2", "-std=gnu++17", source, "-o", program}}).status == 0;
}

bool launch_bare(const Words& words, const File& input, const File& output) {
  std::vector<const char*> pointers;
  for (const std::string& word : words) pointers.push_back(word.c_str());
  pointers.push_back(nullptr);
  char* const no_environment[] = {nullptr};
  const pid_t child = ::vfork();  // NOLINT(bugprone-unsafe-functions): the cheapest launch there is
  if (child == 0) {
    ::dup2(input.descriptor(), STDIN_FILENO);
    ::dup2(output.descriptor(), STDOUT_FILENO);
    ::execve(pointers[0], const_cast<char* const*>(pointers.data()), no_environment);
    ::_exit(EXIT_FAILURE);
  }
  int status = 0;
  ::waitpid(sandbox::check(child, "make a process"), &status, 0);
  return status == 0;
}

bool passes_bare(const Words& words, const std::vector<fs::path>& inputs) {
  return std::ranges::all_of(inputs, [&](fs::path input) {
    const File output = File::in_memory();
    return launch_bare(words, File::open(input), output) &&
           !compare(File::open(input.replace_extension(".ans")), output, {});
  });
}

}  // namespace judge::testing
