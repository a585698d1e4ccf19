#include "judge/service/class_grading.hpp"

#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/explain/explain.hpp"
#include "judge/store/classes.hpp"
#include "judge/store/explanations.hpp"
#include "judge/store/seeds.hpp"
#include "judge/store/test_versions.hpp"

namespace judge {
namespace {

// The brackets keep it apart from the names of real accounts.
std::string stand_in_name(const ClassRow& row, Platform platform) {
  const bool is_named = platform == Platform::folders || platform == Platform::files;
  const std::string origin =
      is_named ? "class" : platform_codes.at(static_cast<std::size_t>(platform)) + " " + row.id;
  const std::string name = printable(join(split_words(row.name + " (" + origin + ")"), " "));
  return valid_utf8(name.substr(0, 180));
}

}  // namespace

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

std::string ClassGrading::key_of(const ClassRow& row) const {
  // A class may come as files one week, and as folders the next.
  const Platform platform =
      results_.platform == Platform::files ? Platform::folders : results_.platform;
  return platform_codes.at(static_cast<std::size_t>(platform)) + " " + row.id;
}

void ClassGrading::enrol_students(const std::optional<Gradebook>& gradebook,
                                  const std::map<std::string, std::string>& accounts) {
  Words ids;
  for (const ClassRow& row : results_.rows) ids.push_back(row.id);
  for (const auto& [id, account] : accounts) {
    if (has(ids, id)) continue;
    throw BadInput("no student in the download has the id `" + id + "`" + did_you_mean(id, ids));
  }
  database_.write([&] {
    for (ClassRow& row : results_.rows) {
      Claim claim{.key = key_of(row), .roster_ids = ids_within(results_.platform, row.id)};
      if (const auto* person = gradebook ? gradebook->find(results_.platform, row.id) : nullptr) {
        if (results_.platform == Platform::canvas && !person->name.empty()) row.name = person->name;
        claim.roster_ids = claim.roster_ids + person->roster_ids;
      }
      claim.stand_in = stand_in_name(row, results_.platform);
      if (accounts.contains(row.id)) claim.chosen = accounts.at(row.id);
      const Membership membership = enrol(database_, claim);
      row.account = membership.account;
      row.joined = membership.joined;
    }
  });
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

// Whether a stored result will serve. A stale one does: changing it is for a rejudge to preview.
bool ClassGrading::recall(const Task& task) {
  const auto id = find_class_submission(database_, key_of(*task.row), submission_of(task));
  if (!id) return false;
  const Record record = find_record(database_, *id).value();
  const Result& result = record.judging.value().result;
  const bool stopped_early = !result.tests.empty() && result.tests.size() < result.test_count;
  if (result.verdict == Verdict::judge_error) return false;
  if (results_.scoring == Scoring::by_tests && stopped_early) return false;
  const std::string& version = exams_[task.problem]->tests.version;
  Outcome& outcome = task.answer().outcome.emplace(*id, *record.judging, results_.scoring);
  outcome.stale = result.test_set != version;
  if (outcome.stale != record.stale) note_test_version(database_, *id, version);
  return true;
}

void ClassGrading::grade_answers() {
  const std::vector<Task> tasks = tasks_where([&](const Task& task) { return !recall(task); });
  HeaderCensus census(judge_.toolchain());
  for (const Task& task : tasks) census.count(task.answer().work.source);
  census.prepare(progress_);
  run_batch(judge_.toolchain(), tasks.size(), "Grading", progress_, [&](std::size_t index) {
    const Task& task = tasks[index];
    const Submission submission = submission_of(task);
    const bool every_test = results_.scoring == Scoring::by_tests;
    const Judging judging{.result = exams_[task.problem]->grade(submission.source, every_test)};
    const std::lock_guard lock(one_at_the_database_);
    database_.write([&] {
      const Id id = add_class_submission(database_, key_of(*task.row), submission);
      add_judging(database_, id, judging.result);
      task.answer().outcome.emplace(id, judging, results_.scoring);
    });
  });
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
