#include "judge/service/submit.hpp"

#include "judge/base/encoding.hpp"
#include "judge/store/seeds.hpp"

namespace judge {

std::string checked_student_name(const std::string& name) {
  std::string trimmed(trim(name));
  if (trimmed.empty() || trimmed.size() > 200 || printable(trimmed) != trimmed ||
      trimmed.find_first_of("\n\t") != std::string::npos) {
    throw BadInput("a student's name is 1 to 200 bytes of UTF-8, with no control characters");
  }
  return trimmed;
}

Record submit(Judge& judge, Workshop& workshop, const std::string& student, Source source,
              const GradeOptions& options) {
  const Problem& problem = workshop.problem();
  Record record{{.student = checked_student_name(student),
                 .problem = problem.slug,
                 .problem_path = judge.course().holds(problem) ? "" : problem.spec.string(),
                 .source = std::move(source),
                 .submitted_at = now()}};
  Submission& submission = record.submission;
  const bool stored = options.tests == TestChoice::all;
  if (!stored && !problem.tests.front().is_sample())
    throw BadInput(problem.slug + " has no samples");

  const std::string secret = stored ? current_seed(judge.database()) : "";
  Result result = grade(submission.source, workshop, secret, options);
  Judging& judging = record.judging.emplace(Judging{0, now(), std::move(result)});
  if (stored) {
    judge.database().write([&] {
      submission.id = add_submission(judge.database(), submission);
      judging.id = add_judging(judge.database(), submission.id, judging.result);
    });
  }
  return record;
}

}  // namespace judge
