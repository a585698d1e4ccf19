#include "judge/grading/evidence.hpp"

namespace judge {

Evidence evidence_of(const Trial& trial, const TestCase& test) {
  const sandbox::Outcome& outcome = trial.outcome;
  Difference difference = trial.difference.value_or(Difference());
  if (outcome.ending == sandbox::Ending::exited && outcome.code != 0) {
    difference.message = "the program exited with status " + std::to_string(outcome.code);
  }
  return {.message = difference.message,
          .input = excerpt_of(test.input),
          .expected = excerpt_of(test.answer, difference.in_expected),
          .actual = excerpt_of(outcome.output, difference.in_actual),
          .errors = excerpt_of(File::in_memory(outcome.errors))};
}

}  // namespace judge
