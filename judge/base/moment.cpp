#include "judge/base/moment.hpp"

#include <cctz/time_zone.h>

#include "judge/base/units.hpp"

namespace judge {

Moment now() { return std::chrono::time_point_cast<Moment::duration>(Moment::clock::now()); }

std::string in_utc(Moment moment) {
  return cctz::format("%Y-%m-%dT%H:%M:%SZ", moment, cctz::utc_time_zone());
}

std::string in_local_time(Moment moment) {
  static const cctz::time_zone local = cctz::local_time_zone();
  return cctz::format("%Y-%m-%d %H:%M:%S", moment, local);
}

std::optional<Moment> parse_moment(const std::string& text) {
  if (const std::optional<Duration> ago = parse_duration(text)) {
    return now() - std::chrono::duration_cast<Moment::duration>(*ago);
  }
  Moment moment;
  for (const char* format :
       {"%E4Y-%m-%d", "%E4Y-%m-%d %H:%M", "%E4Y-%m-%d %H:%M:%S", "%E4Y-%m-%dT%H:%M",
        "%E4Y-%m-%dT%H:%M:%S", "%E4Y-%m-%dT%H:%M:%E*S%Ez"}) {
    if (cctz::parse(format, text, cctz::local_time_zone(), &moment)) return moment;
  }
  return std::nullopt;
}

}  // namespace judge
