#include "judge/service/kept_class.hpp"

#include "judge/service/json.hpp"
#include "judge/service/refusal.hpp"

namespace judge {
namespace {

Answer recall_answer(Database& database, const Json& kept, Scoring scoring) {
  Answer answer{{.state = kept["state"], .late = kept["late"], .remarks = kept["remarks"]}};
  if (answer.work.state != Work::State::found) return answer;
  Record record = find_record(database, kept["submission"]).value();
  // Its share of tests passed would be too low.
  if (scoring == Scoring::by_tests && stopped_early(record.judging.value().result)) {
    throw Refusal(
        Refusal::conflict,
        {"A program has been graded again, and not on every test. Upload the class again.",
         "有程序被重测，但未运行全部测试点。请重新上传全班作业。"});
  }
  answer.work.source = std::move(record.submission.source);
  answer.outcome.emplace(record.submission.id, record.judging.value(), scoring).stale =
      record.stale;
  return answer;
}

}  // namespace

std::string keep_class(const ClassResults& results, const std::vector<Id>& submissions) {
  Json rows = Json::array();
  std::size_t found = 0;
  for (const ClassRow& row : results.rows) {
    Json answers = Json::array();
    for (const auto& [work, outcome] : row.answers) {
      answers.push_back(
          {{"state", work.state},
           {"late", work.late},
           {"remarks", work.remarks},
           {"submission", work.state == Work::State::found ? submissions.at(found++) : 0}});
    }
    rows.push_back({{"id", row.id},
                    {"name", row.name},
                    {"account", row.account},
                    {"joined", row.joined},
                    {"answers", std::move(answers)}});
  }
  Json entries = Json::array();
  for (const Entry& entry : results.entries) {
    entries.push_back({{"path", entry.path}, {"fate", entry.fate}, {"reason", entry.reason}});
  }
  return dump({{"platform", results.platform},
               {"scoring", results.scoring},
               {"rows", std::move(rows)},
               {"entries", std::move(entries)}},
              false);
}

ClassResults recall_class(Database& database, const std::string& kept,
                          std::vector<Problem> problems) {
  const Json json = Json::parse(kept);
  ClassResults results(std::move(problems), {.platform = json["platform"]}, json["scoring"]);
  for (const Json& row : json["rows"]) {
    results.rows.push_back({row["id"], row["name"], row["account"], row["joined"]});
    for (const Json& answer : row["answers"]) {
      results.rows.back().answers.push_back(recall_answer(database, answer, results.scoring));
    }
  }
  for (const Json& entry : json["entries"]) {
    results.entries.push_back(
        {.path = entry["path"], .fate = entry["fate"], .reason = entry["reason"]});
  }
  return results;
}

}  // namespace judge
