#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace judge {

using Moment = std::chrono::sys_time<std::chrono::milliseconds>;

Moment now();

/// `2027-01-05T17:30:00Z`
std::string in_utc(Moment moment);
/// `2027-01-05 18:30:00`
std::string in_local_time(Moment moment);

/// Either of those, with the seconds or the time left out if need be; or how long ago, as `7d`.
std::optional<Moment> parse_moment(const std::string& text);

}  // namespace judge
