#pragma once

#include <chrono>
#include <compare>
#include <cstdint>

namespace sandbox {

using Duration = std::chrono::microseconds;

struct Bytes {
  std::int64_t count = 0;

  friend constexpr auto operator<=>(Bytes, Bytes) = default;
  friend constexpr Bytes operator+(Bytes a, Bytes b) { return {a.count + b.count}; }
  friend constexpr Bytes operator*(Bytes a, std::int64_t times) { return {a.count * times}; }
  constexpr Bytes& operator+=(Bytes more) { return *this = *this + more; }
  constexpr std::int64_t in_kib() const { return count >> 10; }
};

constexpr Bytes kib(std::int64_t count) { return {count << 10}; }
constexpr Bytes mib(std::int64_t count) { return {count << 20}; }
constexpr Bytes gib(std::int64_t count) { return {count << 30}; }

}  // namespace sandbox
