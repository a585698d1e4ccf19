#pragma once

#include <functional>
#include <thread>

#include "judge/base/units.hpp"

namespace judge {

/// Sleeps. False if it is cut short.
bool rest(Duration time, const std::stop_token& stop);

/// Calls `tick`, which must not throw, after each `period` for as long as the thread is kept.
std::jthread every(Duration period, std::function<void()> tick);

}  // namespace judge
