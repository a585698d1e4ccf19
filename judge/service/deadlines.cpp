#include "judge/service/deadlines.hpp"

#include <cctz/time_zone.h>

#include <algorithm>

#include "judge/service/refusal.hpp"

namespace judge {
namespace {

cctz::time_zone zone_named(const std::string& name) {
  // cctz takes any path for a name, and remembers each that it is asked for.
  const fs::path path = name;
  const bool plain = path.is_relative() && !name.contains(".") && name != "localtime";
  std::error_code error;
  cctz::time_zone zone;
  if (name == "UTC" || (plain && fs::is_regular_file("/usr/share/zoneinfo" / path, error) &&
                        cctz::load_time_zone(name, &zone))) {
    return zone;
  }
  throw Refusal(Refusal::invalid,
                {"`" + name + "` is not a time zone. Give one such as America/New_York.",
                 "`" + name + "` 不是时区名称，请填写如 Asia/Shanghai 的名称。"});
}

}  // namespace

Moment read_zoned_time(const std::string& text, const std::string& zone) {
  const cctz::time_zone clocks = zone_named(zone);
  const std::string spaced = replace_all(trim(text), "T", " ");
  Moment moment;
  if (cctz::parse("%E4Y-%m-%d %H:%M:%E*S%Ez", spaced, clocks, &moment)) return moment;
  for (const char* format : {"%E4Y-%m-%d %H:%M", "%E4Y-%m-%d %H:%M:%S"}) {
    if (!cctz::parse(format, spaced, cctz::utc_time_zone(), &moment)) continue;
    const auto found = clocks.lookup(cctz::convert(moment, cctz::utc_time_zone()));
    if (found.kind != cctz::time_zone::civil_lookup::SKIPPED) return found.post;
    throw Refusal(Refusal::invalid, {"The clocks of " + zone + " skip " + spaced + ".",
                                     zone + " 的时钟会跳过 " + spaced + "。"});
  }
  throw Refusal(Refusal::invalid, {"`" + text + "` is not a time such as 2027-01-31 14:00.",
                                   "`" + text + "` 不是形如 2027-01-31 14:00 的时间。"});
}

std::string in_zone(Moment moment, const std::string& zone) {
  return cctz::format("%Y-%m-%d %H:%M", moment, zone_named(zone));
}

int days_late(Moment submitted_at, Moment due_at, const std::string& zone) {
  if (std::chrono::floor<std::chrono::seconds>(submitted_at) <= due_at) return 0;
  constexpr std::int64_t day = 24 * 60 * 60;
  const cctz::time_zone clocks = zone_named(zone);
  const std::int64_t seconds = cctz::convert(submitted_at, clocks) - cctz::convert(due_at, clocks);
  return static_cast<int>(std::max<std::int64_t>(1, (seconds + day - 1) / day));
}

Earned mark_of(const std::vector<Try>& tries, const Assignment& assignment, Moment due_at) {
  Earned mark;
  int best_possible = 0;
  for (const Try& attempt : tries) {
    const int late = days_late(attempt.submitted_at, due_at, assignment.zone);
    const int kept = std::max(0, 100 - late * assignment.late_penalty);
    const int score = (attempt.score * kept + 50) / 100;
    if (attempt.verdict.value_or(Verdict::judge_error) == Verdict::judge_error) {
      best_possible = std::max(best_possible, kept);
      mark.pending = true;
    } else if (assignment.counts_last || !mark.counted || score > mark.score) {
      mark = {attempt, late, score};
    }
  }
  if (!assignment.counts_last) mark.pending = best_possible > mark.score;
  return mark;
}

}  // namespace judge
