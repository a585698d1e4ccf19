#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <set>
#include <string>
#include <unordered_map>

#include "judge/base/units.hpp"

namespace judge {

/// For each key, allows `burst` uses at once, and then one in each `interval`. Thread-safe.
class Throttle {
 public:
  using Clock = std::chrono::steady_clock;

  Throttle(int burst, Duration interval) : burst_(burst), interval_(interval) {}

  /// Throws a Refusal if the key has none left.
  void spend(const std::string& key, Clock::time_point now = Clock::now());
  void refund(const std::string& key);

 private:
  const int burst_;
  const Duration interval_;
  std::mutex mutex_;
  std::unordered_map<std::string, Clock::time_point> full_again_at_;
  std::size_t sweep_at_size_ = 1024;
};

/// Lets a few threads at a time do something costly. Use it as a mutex.
class Gate {
 public:
  explicit Gate(int places) : free_(places) {}

  /// Throws a Refusal if no place comes free in good time.
  void lock();
  void unlock();

 private:
  std::mutex mutex_;
  std::condition_variable freed_;
  int free_;
};

/// Marks someone as busy while it lives. Throws a Refusal if they are already.
class OnlyOne {
 public:
  struct Busy {
    std::mutex mutex;
    std::set<std::int64_t> ids;
  };

  OnlyOne(Busy& busy, std::int64_t id);
  OnlyOne(const OnlyOne&) = delete;
  OnlyOne& operator=(const OnlyOne&) = delete;
  ~OnlyOne();

 private:
  Busy& busy_;
  const std::int64_t id_;
};

}  // namespace judge
