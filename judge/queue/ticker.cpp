#include "judge/queue/ticker.hpp"

#include <condition_variable>
#include <mutex>

namespace judge {

bool rest(Duration time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
  return !stop.stop_requested();
}

std::jthread every(Duration period, std::function<void()> tick) {
  return std::jthread([period, tick = std::move(tick)](const std::stop_token& stop) {
    while (rest(period, stop)) tick();
  });
}

}  // namespace judge
