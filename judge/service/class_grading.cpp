#include "judge/service/class_grading.hpp"

#include <future>

#include "judge/explain/explain.hpp"
#include "judge/service/class_members.hpp"
#include "judge/store/classes.hpp"
#include "judge/store/explanations.hpp"
#include "judge/store/seeds.hpp"
#include "judge/store/test_versions.hpp"

namespace judge {

ProblemNames names_for(const Judge& judge, const std::vector<Problem>& asked) {
  try {
    return {asked, judge.course().problems()};
  } catch (const BadSpec&) {
    // A broken problem that was not asked for must not stop the class.
    return {asked, {}};
  }
}

ClassGrading::ClassGrading(Judge& judge, Database& database, ClassResults& results,
                           Progress progress)
    : judge_(judge),
      database_(database),
      results_(results),
      progress_(std::move(progress)),
      secret_(current_seed(database)) {
  for (const Problem& problem : results.problems) {
    exams_.push_back(std::make_unique<Exam>(judge, problem, secret_, progress_));
  }
}

std::vector<ClassGrading::Task> ClassGrading::tasks_where(
    const std::function<bool(const Task&)>& is_wanted) {
  std::vector<Task> tasks;
  for (ClassRow& row : results_.rows) {
    for (std::size_t problem = 0; problem < exams_.size(); ++problem) {
      const Task task{&row, problem};
      if (task.answer().work.state == Work::State::found && is_wanted(task)) tasks.push_back(task);
    }
  }
  return tasks;
}

Submission ClassGrading::submission_of(const Task& task) const {
  const Problem& problem = results_.problems[task.problem];
  return {.student = task.row->account,
          .problem = problem.slug,
          .problem_path = judge_.course().holds(problem) ? "" : problem.spec.string(),
          .source = task.answer().work.source,
          .submitted_at = now()};
}

bool ClassGrading::recall(const Task& task) {
  const auto id = find_class_submission(database_, member_key(results_.platform, *task.row),
                                        submission_of(task));
  if (!id) return false;
  const Record record = find_record(database_, *id).value();
  if (!needs_no_grading(record, results_.scoring)) return false;
  const std::string& version = exams_[task.problem]->tests.version;
  Outcome& outcome = task.answer().outcome.emplace(*id, *record.judging, results_.scoring);
  outcome.stale = record.judging->result.test_set != version;
  if (outcome.stale != record.stale) note_test_version(database_, *id, version);
  return true;
}

void ClassGrading::grade_answers() {
  const std::vector<Task> tasks = tasks_where([&](const Task& task) { return !recall(task); });
  HeaderCensus census(judge_.toolchain());
  for (const Task& task : tasks) census.count(task.answer().work.source);
  // Headers are built one at a time, so the other slots grade meanwhile.
  std::future<void> prepared = std::async(std::launch::async, [&] { census.prepare(no_progress); });
  const std::vector<std::size_t> order = census.order();
  run_batch(judge_.toolchain(), tasks.size(), "Grading", progress_, [&](std::size_t index) {
    const Task& task = tasks[order[index]];
    const Submission submission = submission_of(task);
    const bool every_test = results_.scoring == Scoring::by_tests;
    const Judging judging{.result = exams_[task.problem]->grade(submission.source, every_test)};
    const std::lock_guard lock(one_at_the_database_);
    database_.write([&] {
      const Id id =
          add_class_submission(database_, member_key(results_.platform, *task.row), submission);
      add_judging(database_, id, judging.result);
      task.answer().outcome.emplace(id, judging, results_.scoring);
    });
  });
  prepared.get();
  results_.newly_graded = tasks.size();
}

std::optional<std::string> ClassGrading::explain_failures() {
  const std::vector<Task> tasks = tasks_where([](const Task& task) {
    return task.answer().outcome->wants_explanation && !task.answer().outcome->stale;
  });
  std::optional<std::string> first_failure;
  run_batch(judge_.toolchain(), tasks.size(), "Explaining", progress_, [&](std::size_t index) {
    Outcome& outcome = *tasks[index].answer().outcome;
    std::unique_lock lock(one_at_the_database_);
    Record record = find_record(database_, outcome.submission).value();
    Judging& judging = *record.judging;
    lock.unlock();
    std::optional<std::string> failure;
    try {
      judging.explanation = explain(record.submission.source, judging.result,
                                    *exams_[tasks[index].problem]->workshop, secret_);
    } catch (const std::exception& error) {
      failure = error.what();
    }
    lock.lock();
    if (!first_failure) first_failure = failure;
    if (judging.explanation) add_explanation(database_, judging.id, *judging.explanation);
    outcome = Outcome(outcome.submission, judging, results_.scoring);
  });
  return first_failure;
}

}  // namespace judge
