#include "judge/net/remote.hpp"

namespace judge::net {
namespace {

template <typename Value>
Value value_or(const Json& json, const char* key, const Value& fallback = {}) {
  return json.contains(key) && !json[key].is_null() ? json[key].get<Value>() : fallback;
}

std::string text_at(const Json& json, const char* key) { return value_or<std::string>(json, key); }
Moment moment_at(const Json& json, const char* key) { return parse_moment(json.at(key)).value(); }
Verdict verdict_in(const Json& json) { return parse_verdict(text_at(json, "verdict")).value(); }
Duration time_in(const Json& json) {
  return std::chrono::milliseconds(value_or(json, "time_ms", 0));
}

Excerpt excerpt_from(const Json& json) {
  return {json.at("text"), json.at("first_line"), value_or(json, "mark", -1), json.at("cut_before"),
          json.at("cut_after")};
}

std::optional<Evidence> evidence_at(const Json& parent, const char* key) {
  const Json json = value_or<Json>(parent, key);
  if (json.is_null()) return std::nullopt;
  return Evidence{json.at("message"), excerpt_from(json.at("input")),
                  excerpt_from(json.at("expected")), excerpt_from(json.at("actual")),
                  excerpt_from(json.at("errors"))};
}

Explanation explanation_from(const Json& json) {
  const Json hint = value_or<Json>(json, "hint");
  return {.kind = text_at(json, "kind"),
          .message = text_at(json, "message"),
          .example = evidence_at(json, "example"),
          .file = text_at(json, "file"),
          .line = value_or(json, "line", 0),
          .mistake = text_at(json, "mistake"),
          .hint = {text_at(hint, "en"), text_at(hint, "zh")},
          .compiler_output = text_at(json, "compiler_output")};
}

Judging judging_from(const Json& json) {
  Judging judging{.judged_at = moment_at(json, "judged_at"),
                  .result = {.verdict = verdict_in(json),
                             .score = json.at("score"),
                             .time = time_in(json),
                             .memory = kib(json.at("memory_kib")),
                             .compiler_output = text_at(json, "compiler_output"),
                             .fault = text_at(json, "fault"),
                             .fault_detail = text_at(json, "fault_detail"),
                             .test_count = json.at("test_count"),
                             .test_set = text_at(json, "test_set"),
                             .toolchain = text_at(json, "toolchain"),
                             .graded_by = text_at(json, "graded_by")}};
  for (const Json& test : value_or<Json>(json, "tests")) {
    judging.result.tests.push_back({test.at("name"), test.at("sample"), verdict_in(test),
                                    time_in(test), kib(test.at("memory_kib")), test.at("attempts"),
                                    text_at(test, "reason"), evidence_at(test, "evidence")});
  }
  if (const Json explanation = value_or<Json>(json, "explanation"); !explanation.is_null()) {
    judging.explanation = explanation_from(explanation);
  }
  return judging;
}

}  // namespace

Record record_from(const Json& json) {
  Record record{.submission = {.id = json.at("id"),
                               .student = json.at("student"),
                               .problem = json.at("problem"),
                               .source = {json.at("language")},
                               .submitted_at = moment_at(json, "submitted_at")},
                .stale = json.at("stale")};
  for (const Json& file : value_or<Json>(json, "files")) {
    record.submission.source.files.push_back({file.at("name"), file.at("text")});
  }
  if (json.at("status") == "done") record.judging = judging_from(json);
  for (const Json& earlier : json.at("earlier")) record.earlier.push_back(judging_from(earlier));
  return record;
}

}  // namespace judge::net
