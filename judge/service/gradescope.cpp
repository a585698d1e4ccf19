#include "judge/service/gradescope.hpp"

#include <cmath>

#include "judge/classroom/results.hpp"

namespace judge {
namespace {

// Gradescope would otherwise show the output as HTML.
Json gradescope_text(const std::string& output) {
  return {{"output", output}, {"output_format", "text"}, {"visibility", "visible"}};
}

}  // namespace

Json gradescope_results(const Record& record, double points, bool by_tests,
                        const std::string& report) {
  const Result& result = record.judging.value().result;
  Json json = gradescope_text(report);
  if (result.verdict == Verdict::judge_error) return json;
  const int score = score_of(result, by_tests ? Scoring::by_tests : Scoring::all_or_nothing);
  json["score"] = std::round(points * score) / 100;
  json["tests"] = Json::array();
  for (const TestResult& test : result.tests) {
    Words facts = {name_of(test.verdict), describe(test.time), describe(test.memory)};
    if (!test.reason.empty()) facts.push_back(test.reason);
    Json entry = gradescope_text(join(facts, ", "));
    entry["name"] = test.name;
    entry["status"] = test.verdict == Verdict::accepted ? "passed" : "failed";
    json["tests"].push_back(std::move(entry));
  }
  return json;
}

Json gradescope_refusal(const std::string& reason) {
  Json json = gradescope_text("Nothing was graded: " + reason);
  json["score"] = 0;
  return json;
}

}  // namespace judge
