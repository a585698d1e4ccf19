#include "judge/base/units.hpp"

#include <charconv>
#include <cmath>
#include <format>
#include <initializer_list>

#include "judge/base/text.hpp"

namespace judge {
namespace {

struct Unit {
  std::string_view name;
  double size;
};

std::optional<std::int64_t> parse_amount(std::string_view text, std::initializer_list<Unit> units) {
  const std::size_t split = std::min(text.find_first_not_of("0123456789."), text.size());
  const std::optional<double> number = parse_number(text.substr(0, split));
  const std::string name = lower_case(trim(text.substr(split)));
  for (const Unit& unit : units) {
    if (number && name == unit.name && *number * unit.size < 1e18) {
      return std::llround(*number * unit.size);
    }
  }
  return std::nullopt;
}

template <typename Number>
std::optional<Number> parse_whole_text(std::string_view text) {
  Number value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end) return std::nullopt;
  return value;
}

}  // namespace

std::optional<Duration> parse_duration(std::string_view text) {
  const auto amount =
      parse_amount(text, {{"ms", 1e3}, {"s", 1e6}, {"min", 6e7}, {"h", 36e8}, {"d", 864e8}});
  return amount ? std::optional(Duration(*amount)) : std::nullopt;
}

std::optional<Bytes> parse_bytes(std::string_view text) {
  const auto amount = parse_amount(text, {{"kib", 0x1p10},
                                          {"kb", 0x1p10},
                                          {"mib", 0x1p20},
                                          {"mb", 0x1p20},
                                          {"gib", 0x1p30},
                                          {"gb", 0x1p30}});
  return amount ? std::optional(Bytes{*amount}) : std::nullopt;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  return parse_whole_text<std::int64_t>(text);
}

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  const auto value = parse_whole_text<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::int64_t in_ms(Duration duration) {
  return std::chrono::ceil<std::chrono::milliseconds>(duration).count();
}

std::string describe(Duration duration) {
  const std::int64_t ms = in_ms(duration);
  if (ms < 1000) return std::format("{} ms", ms);
  return std::format("{:g} s", std::ceil(static_cast<double>(ms) / 10) / 100);
}

std::string describe(Bytes bytes) {
  if (bytes < kib(1)) return std::format("{} bytes", bytes.count);
  const bool small = bytes < mib(1);
  const double amount = static_cast<double>(bytes.count) / (small ? 0x1p10 : 0x1p20);
  return std::format("{:g} {}", std::ceil(amount * 10) / 10, small ? "KiB" : "MiB");
}

}  // namespace judge
