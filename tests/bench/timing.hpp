#pragma once

#include <functional>
#include <vector>

namespace judge::testing {

using Milliseconds = double;

/// By the wall clock.
Milliseconds time_of(const std::function<void()>& action);

/// The value that `share` of them, from 0 to 1, are at or below. There must be some.
double quantile(std::vector<double> values, double share);
inline double median(const std::vector<double>& values) { return quantile(values, 0.5); }

}  // namespace judge::testing
