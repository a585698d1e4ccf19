#include "judge/grading/blame.hpp"

#include "judge/grading/trial.hpp"

namespace judge {

std::optional<Difference> check_sample(const TestSpec& sample, const TestCase& files,
                                       Workshop& workshop) {
  const File shown = File::in_memory(read_text(sample.shown_answer, largest_test_file));
  return check_output(workshop, files, shown, "on test " + sample.name);
}

void rule_out_our_fault(Verdict verdict, const Test& test, Workshop& workshop) {
  const Cache& cache = workshop.toolchain().cache();
  test.require_intact(cache);
  const Problem& problem = workshop.problem();
  // A package brings its own answers.
  if (verdict != Verdict::wrong_answer || problem.package || workshop.interactor()) return;
  for (const TestSpec& spec : problem.tests) {
    if (!spec.is_sample()) continue;
    const Test sample = build_test(workshop, spec, "");
    sample.require_intact(cache);
    if (const auto difference = check_sample(spec, sample.open(cache), workshop)) {
      throw workshop.reference().fault("disagrees with " + spec.shown_answer.filename().string(),
                                       difference->message);
    }
  }
}

}  // namespace judge
