#include "judge/service/rejudge.hpp"

#include <algorithm>
#include <set>

#include "judge/queue/workers.hpp"
#include "judge/service/batch.hpp"
#include "judge/store/seeds.hpp"
#include "judge/store/test_versions.hpp"

namespace judge {
namespace {

// By the name that finds their problem.
std::map<std::string, std::vector<Id>> group_by_problem(
    Database& database, const std::vector<Id>& submissions,
    const std::function<void(const Source&)>& visit = [](const Source&) {}) {
  std::map<std::string, std::vector<Id>> groups;
  for (const Id id : submissions) {
    const Submission found = find_record(database, id).value().submission;
    groups[found.problem_path.empty() ? found.problem : found.problem_path].push_back(id);
    visit(found.source);
  }
  return groups;
}

// One problem that cannot be set must not stop the others.
struct ExamAttempt {
  ExamAttempt(Judge& judge, Database& database, const std::string& name, const Progress& progress) {
    try {
      exam.emplace(judge, judge.course().find(name), current_seed(database), progress);
    } catch (const BadInput& error) {
      failure.fault = error.what();
    } catch (const ProblemFault& fault) {
      failure = {.fault = fault.what(), .fault_detail = fault.detail};
    }
  }

  std::optional<Exam> exam;
  Result failure;
};

Json json_of_mark(const Mark& mark) {
  return {{"verdict", code_of(mark.verdict)}, {"score", mark.score}};
}

}  // namespace

std::vector<Id> choose_for_rejudge(Judge& judge, Database& database, const RejudgeChoice& choice,
                                   const Progress& progress) {
  const std::set<Id> named(choice.submissions.begin(), choice.submissions.end());
  for (const Id id : named) {
    if (!find_record(database, id)) throw BadInput("there is no submission " + std::to_string(id));
  }
  std::vector<Id> chosen;
  list_history(database, choice.filter, [&](const Summary& row) {
    if (row.verdict && (named.empty() || named.contains(row.id))) chosen.push_back(row.id);
  });
  std::ranges::sort(chosen);
  if (!choice.only_stale) return chosen;
  for (const auto& [name, submissions] : group_by_problem(database, chosen)) {
    const ExamAttempt attempt(judge, database, name, progress);
    if (attempt.exam) note_test_version(database, submissions[0], attempt.exam->tests.version);
  }
  std::erase_if(chosen, [&](Id id) { return !is_stale(database, id); });
  return chosen;
}

void run_rejudge(Judge& judge, Database& database, const Rejudge& rejudge,
                 const Progress& progress) {
  HeaderCensus census(judge.toolchain());
  const auto groups = group_by_problem(database, rejudge.waiting(),
                                       [&](const Source& source) { census.count(source); });
  census.prepare(progress);
  std::mutex one_at_the_database;
  for (const auto& group : groups) {
    const ExamAttempt attempt(judge, database, group.first, progress);
    const auto grade_again = [&](std::size_t index) {
      const Id id = group.second[index];
      std::unique_lock lock(one_at_the_database);
      const Record record = find_record(database, id).value();
      lock.unlock();
      const bool went_on = went_on_after_failing(record.judging->result);
      const Result result =
          attempt.exam ? attempt.exam->grade(record.submission.source, went_on) : attempt.failure;
      lock.lock();
      propose_judging(database, rejudge.id, id, result);
    };
    run_batch(judge.toolchain(), group.second.size(), "Grading " + group.first, progress,
              grade_again);
  }
}

Json json_of(const Rejudge& rejudge) {
  Json items = Json::array();
  for (const RejudgeItem& item : rejudge.items) {
    items.push_back({{"id", item.submission},
                     {"student", item.student},
                     {"problem", item.problem},
                     {"before", json_of_mark(item.before)},
                     {"after", item.after ? json_of_mark(*item.after) : Json()},
                     {"changes", item.changes()},
                     {"overtaken", item.overtaken},
                     {"fault", item.fault.empty() ? Json() : Json(item.fault)}});
  }
  return {{"id", rejudge.id},
          {"started_at", in_utc(rejudge.started_at)},
          {"state", rejudge.state},
          {"submissions", items}};
}

}  // namespace judge
