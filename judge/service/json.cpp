#include "judge/service/json.hpp"

namespace judge {
namespace {

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json json_of_evidence(const Evidence& evidence) {
  return {{"message", evidence.message},
          {"input", json_of(evidence.input)},
          {"expected", json_of(evidence.expected)},
          {"actual", json_of(evidence.actual)},
          {"errors", json_of(evidence.errors)}};
}

Json json_of_test(const TestResult& test) {
  Json json = {{"name", test.name},
               {"verdict", code_of(test.verdict)},
               {"time_ms", in_ms(test.time)},
               {"memory_kib", test.memory.in_kib()},
               {"sample", test.is_sample},
               {"attempts", test.attempts},
               {"reason", or_null(test.reason)}};
  if (test.evidence) json["evidence"] = json_of_evidence(*test.evidence);
  return json;
}

Json json_of_judging(const Judging& judging) {
  const Result& result = judging.result;
  Json json = {{"verdict", code_of(result.verdict)},
               {"score", result.score},
               {"time_ms", in_ms(result.time)},
               {"memory_kib", result.memory.in_kib()},
               {"compiler_output", result.compiler_output},
               {"fault", or_null(result.fault)},
               {"judged_at", in_utc(judging.judged_at)},
               {"test_set", or_null(result.test_set)},
               {"toolchain", or_null(result.toolchain)},
               {"graded_by", or_null(result.graded_by)},
               {"test_count", result.test_count}};
  if (!result.fault_detail.empty()) json["fault_detail"] = result.fault_detail;
  return json;
}

}  // namespace

std::string dump(const Json& json, bool indented) {
  return json.dump(indented ? 2 : -1, ' ', false, Json::error_handler_t::replace);
}

Json json_of(const Excerpt& excerpt) {
  return {{"text", excerpt.bytes},
          {"first_line", excerpt.first_line},
          {"mark", excerpt.mark < 0 ? Json() : Json(excerpt.mark)},
          {"cut_before", excerpt.cut_before},
          {"cut_after", excerpt.cut_after}};
}

Json json_of(const Explanation& explanation) {
  const std::optional<Evidence>& example = explanation.example;
  const Localised& hint = explanation.hint;
  return {{"kind", explanation.kind},
          {"message", explanation.message},
          {"input", example ? Json(example->input.bytes) : Json()},
          {"expected", example ? Json(example->expected.bytes) : Json()},
          {"actual", example ? Json(example->actual.bytes) : Json()},
          {"example", example ? json_of_evidence(*example) : Json()},
          {"file", or_null(explanation.file)},
          {"line", explanation.line == 0 ? Json() : Json(explanation.line)},
          {"mistake", or_null(explanation.mistake)},
          {"hint", explanation.mistake.empty()
                       ? Json()
                       : Json{{"en", hint.in(Tongue::english)}, {"zh", hint.in(Tongue::chinese)}}},
          {"compiler_output", or_null(explanation.compiler_output)}};
}

Json json_of(const Source& source) {
  Json files = Json::array();
  for (const SourceFile& file : source.files) {
    files.push_back({{"name", file.name}, {"text", file.text()}});
  }
  return files;
}

Json json_of(const Record& record) {
  const Submission& submission = record.submission;
  Json json = {{"id", submission.id == 0 ? Json() : Json(submission.id)},
               {"problem", submission.problem},
               {"student", submission.student},
               {"language", submission.source.language},
               {"submitted_at", in_utc(submission.submitted_at)},
               {"status", record.judging ? "done" : "queued"},
               {"stale", record.stale}};
  const Judging blank;
  const Judging& judging = record.judging ? *record.judging : blank;
  const Json outcome = json_of_judging(judging);
  for (const auto& [key, value] : outcome.items()) json[key] = record.judging ? value : Json();
  json["tests"] = Json::array();
  for (const TestResult& test : judging.result.tests) json["tests"].push_back(json_of_test(test));
  json["explanation"] = judging.explanation ? json_of(*judging.explanation) : Json();
  json["earlier"] = Json::array();
  for (const Judging& earlier : record.earlier) json["earlier"].push_back(json_of_judging(earlier));
  return json;
}

}  // namespace judge
