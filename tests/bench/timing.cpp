#include "tests/bench/timing.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace judge::testing {

Milliseconds time_of(const std::function<void()>& action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  const double place = share * static_cast<double>(values.size() - 1);
  const double below = values.at(static_cast<std::size_t>(std::floor(place)));
  const double above = values.at(static_cast<std::size_t>(std::ceil(place)));
  return below + (above - below) * (place - std::floor(place));
}

}  // namespace judge::testing
