#include "tests/bench/handed_in.hpp"

#include "tests/bench/baseline.hpp"
#include "tests/support/places.hpp"

namespace judge::testing {

std::pair<Words, Words> programs_for(const Problem& problem) {
  Words right;
  Words wrong;
  for (const Solution& solution : problem.solutions) {
    if (solution.is_right() && !solution.small_only) right.push_back(content_of(solution.file));
    if (solution.expected == std::vector{Verdict::wrong_answer}) {
      wrong.push_back(content_of(solution.file));
    }
  }
  for (const std::string& file :
       expand_patterns({source_folder() / "tests/bench/programs" / problem.slug / "*.cpp"})) {
    right.push_back(content_of(file));
  }
  return {right, wrong};
}

void grade_bare(const fs::path& source, const fs::path& tests) {
  const fs::path program = fs::path(source).replace_extension();
  if (!compile_plainly(source, program)) throw std::runtime_error("the baseline failed");
  passes_bare({program}, inputs_in(tests));
}

}  // namespace judge::testing
