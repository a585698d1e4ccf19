#include "judge/cli/options.hpp"

#include <limits>

#include "judge/service/submit.hpp"

namespace judge::cli {
namespace {

// A problem that has since been moved or broken still has a history.
std::string slug_for(Judge& judge, const std::string& name) {
  bool is_stored = false;
  list_history(judge.database(), {.problem = name, .limit = 1},
               [&](const Summary&) { is_stored = true; });
  return is_stored ? name : judge.course().find(name).slug;
}

}  // namespace

Source source_in(const Arguments& arguments, const Languages& languages) {
  return read_source(arguments.text("FILE"), languages,
                     {arguments.text("--language"), arguments.text("--std")});
}

std::string student_in(const Arguments& arguments) {
  return checked_student_name(arguments.has("--student") ? arguments.text("--student")
                                                         : login_name());
}

Tongue tongue_in(const Arguments& arguments) {
  const std::string name = lower_case(arguments.find("--lang").value_or("en"));
  if (name != "en" && name != "zh") throw BadInput("--lang must be en or zh, not `" + name + "`");
  return name == "zh" ? Tongue::chinese : Tongue::english;
}

HistoryFilter filter_in(const Arguments& arguments, Judge& judge) {
  HistoryFilter filter{.limit = arguments.number("--limit", 1, std::numeric_limits<Id>::max())};
  if (arguments.has("--student")) filter.student = student_in(arguments);
  if (const auto name = arguments.find("--problem")) {
    filter.problem = arguments.has("--server") ? *name : slug_for(judge, *name);
  }
  if (const auto code = arguments.find("--verdict")) {
    filter.verdict = parse_verdict(*code);
    if (!filter.verdict) throw BadInput(std::string("--verdict must be one of ") + verdict_codes);
  }
  if (const auto since = arguments.find("--since")) {
    filter.since = parse_moment(*since);
    if (!filter.since)
      throw BadInput("--since must be such as 2027-01-31, '2027-01-31 14:00' or 7d");
  }
  return filter;
}

}  // namespace judge::cli
