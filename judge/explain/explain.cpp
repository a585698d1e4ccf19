#include "judge/explain/explain.hpp"

#include "judge/grading/evidence.hpp"

namespace judge {

std::optional<Explanation> explain(const Source& source, const Result& result, Workshop& workshop,
                                   const std::string&, const std::stop_token& stop) {
  if (result.verdict != Verdict::wrong_answer && result.verdict != Verdict::runtime_error) {
    return std::nullopt;
  }
  const Problem& problem = workshop.problem();
  const Program program = workshop.toolchain().compile(source).program.value();
  const std::string occasion = "on a small input";
  for (const Words& recipe : problem.explore) {
    for (int seed = 0; seed < 100; ++seed) {
      const File input = workshop.generate(recipe, seed, occasion);
      if (!workshop.validate(input, occasion).valid) continue;
      const TestCase test{input, workshop.answer(input, occasion)};
      const Trial trial = try_program(program, test, workshop, problem.limits, occasion, stop);
      if (stop.stop_requested()) return std::nullopt;
      if (trial.verdict == Verdict::accepted) continue;
      return Explanation{.kind = trial.verdict == Verdict::wrong_answer ? "wrong-output" : "crash",
                         .message = "Your program fails on this small input.",
                         .example = evidence_of(trial, test)};
    }
  }
  return Explanation{.kind = "large-only", .message = "No small input that was tried fails."};
}

}  // namespace judge
