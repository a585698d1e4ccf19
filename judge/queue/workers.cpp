#include "judge/queue/workers.hpp"

#include "judge/explain/explain.hpp"
#include "judge/grading/grade.hpp"

namespace judge {

std::string describe_sandbox(const sandbox::Protections& found) {
  const bool has_namespaces = found.isolation == sandbox::Isolation::namespaces;
  return std::string(has_namespaces ? "namespaces" : "Landlock") +
         (found.cgroup_version != 0 ? ", cgroup" : "");
}

bool went_on_after_failing(const Result& result) {
  return result.first_failure() != nullptr && result.tests.size() == result.test_count &&
         result.first_failure() != &result.tests.back();
}

Findings perform(const Task& task, Workshop& workshop, const OnTest& on_test) {
  const Source& source = task.record.submission.source;
  if (task.job.kind == JobKind::explain) {
    const Judging& judging = task.record.judging.value();
    if (judging.explanation) return {};
    return {.explanation = explain(source, judging.result, workshop, task.secret)};
  }
  const GradeOptions options{
      .run_every_test = task.job.kind == JobKind::rejudge
                            ? went_on_after_failing(task.record.judging->result)
                            : task.job.all_tests,
      .on_test = [&](std::size_t index, const TestResult& test) { on_test(index, test.verdict); }};
  return {grade(source, workshop, task.secret, options)};
}

}  // namespace judge
