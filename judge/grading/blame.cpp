#include "judge/grading/blame.hpp"

#include "judge/grading/trial.hpp"

namespace judge {
namespace {

void require_agreement(const TestSpec& sample, Workshop& workshop) {
  const Cache& cache = workshop.toolchain().cache();
  const Test test = build_test(workshop, sample, "");
  const Hash key = hash_of({"agrees", workshop.reference().key(), version_of(workshop, {test})});
  if (cache.recall(Shelf::notes, key)) return;
  const std::string occasion = "on test " + sample.name;
  const TestCase files = test.open(cache);
  const File output = workshop.answer(files.input, occasion);
  if (const auto difference = check_output(workshop, files, output, occasion)) {
    throw workshop.reference().fault(
        "disagrees with " + sample.answer.filename().string() + ", the answer to " + sample.name,
        difference->message);
  }
  cache.remember(Shelf::notes, key, {});
}

}  // namespace

void rule_out_our_fault(Verdict verdict, const Test& test, Workshop& workshop) {
  test.require_intact(workshop.toolchain().cache());
  const Problem& problem = workshop.problem();
  // A package brings its own answers.
  if (verdict != Verdict::wrong_answer || problem.package || workshop.interactor()) return;
  for (const TestSpec& spec : problem.tests) {
    if (spec.is_sample()) require_agreement(spec, workshop);
  }
}

}  // namespace judge
