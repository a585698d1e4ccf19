// The sandbox's units, and how people write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sandbox/units.hpp"

namespace judge {

using sandbox::Bytes;
using sandbox::Duration;
using sandbox::gib;
using sandbox::kib;
using sandbox::mib;

/// `500ms`, `2s`, `1.5 s`, `10min`, `12h`, `7d`. The unit is required.
std::optional<Duration> parse_duration(std::string_view text);
/// `512KiB`, `256MiB`, `1GiB`. As on other judges, `MB` means `MiB`.
std::optional<Bytes> parse_bytes(std::string_view text);
std::optional<std::int64_t> parse_integer(std::string_view text);
/// Decimal only: no `nan`, `inf` or hexadecimal.
std::optional<double> parse_number(std::string_view text);

std::int64_t in_ms(Duration duration);
std::string describe(Duration duration);
std::string describe(Bytes bytes);

}  // namespace judge
