#include "judge/web/companions.hpp"

#include <algorithm>

#include "judge/web/fault_kinds.hpp"
#include "judge/web/http.hpp"

namespace judge::web {
namespace {

constexpr const char* chinese_verdicts[] = {"通过",         "答案错误",     "超出时间限制",
                                            "超出内存限制", "超出输出限制", "运行错误",
                                            "编译错误",     "评测故障"};

std::string verdict_name(const std::string& code, Tongue tongue) {
  const Verdict verdict = parse_verdict(code).value_or(Verdict::judge_error);
  return tongue == Tongue::chinese ? chinese_verdicts[static_cast<int>(verdict)] : name_of(verdict);
}

std::string role_name(const std::string& role, Tongue tongue) {
  if (tongue != Tongue::chinese) return role;
  return role == "teacher" ? "教师" : (role == "worker" ? "评测机" : "学生");
}

Json lines_of_excerpt(const Json& excerpt) {
  const std::string text = excerpt["text"];
  std::int64_t mark = excerpt["mark"].is_null() ? -1 : excerpt["mark"].get<std::int64_t>();
  std::int64_t number = excerpt["first_line"];
  Words parts = split(text, '\n');
  if (parts.back().empty() && (text.empty() || mark != std::ssize(text))) parts.pop_back();
  Json lines = Json::array();
  for (const std::string& line : parts) {
    const bool holds_mark = mark >= 0 && mark <= std::ssize(line);
    const std::size_t from = holds_mark ? mark : line.size();
    const std::size_t to = std::min(line.find_first_of(" \t", from + 1), line.size());
    lines.push_back({{"number", number++},
                     {"before", line.substr(0, from)},
                     {"marked", holds_mark && from == to ? " " : line.substr(from, to - from)},
                     {"after", line.substr(to)}});
    mark -= std::ssize(line) + 1;
  }
  return lines;
}

}  // namespace

Json companions_of(const Json& object, Tongue tongue) {
  Json more = Json::object();
  for (auto value = object.begin(); value != object.end(); ++value) {
    const std::string& key = value.key();
    if (value->is_array()) more["has_" + key] = !value->empty();
    if (value->is_string() && (key == "student" || key == "problem" || key == "slug")) {
      more[key + "_url"] = url_encoded(value->get<std::string>());
    }
    if (key == "verdict")
      more["verdict_name"] = value->is_string() ? verdict_name(*value, tongue) : "";
    if (key == "memory_kib" && value->is_number()) {
      more["memory"] = *value == 0 ? "" : describe(kib(*value));
    }
    if (key == "role") more["role_name"] = role_name(*value, tongue);
    if (value->is_string() && (key == "kind" || key == "mistake")) {
      more[key + "_words"] = words_for_kind(*value, tongue);
    }
    if (key == "best_score") more["tried"] = object["attempts"] != 0 && object["solved"] == false;
    if (key == "cut_before") more["lines"] = lines_of_excerpt(object);
  }
  return more;
}

}  // namespace judge::web
