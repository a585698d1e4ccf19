// Work is counted in the CPU time of the runs, so that a busy host finds what an idle one would.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>

#include "judge/testset/workshop.hpp"

namespace judge {

/// All the work for one explanation. Thread-safe.
class Effort {
 public:
  Effort(Workshop& workshop, std::stop_token stop) : workshop_(workshop), stop_(std::move(stop)) {}

  Workshop& workshop() const { return workshop_; }
  const std::stop_token& stop() const { return stop_; }

  void charge(const sandbox::Outcome& outcome);
  Duration done() const { return Duration(microseconds_); }
  /// The caller has stopped it, or it has taken too long by the clock, as a sleeping program can.
  bool must_end() const;

  /// On every slot. What is not begun when it must end is left out.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& work) const;

 private:
  Workshop& workshop_;
  const std::stop_token stop_;
  const std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  std::atomic<std::int64_t> microseconds_ = 0;
};

/// One step's share of the effort, counted from when this is made.
class Budget {
 public:
  Budget(const Effort& effort, Duration share) : effort_(effort), end_(effort.done() + share) {}

  bool spent() const { return effort_.done() >= end_ || effort_.must_end(); }

  /// The lowest index below `count` that passes `test`, of those that the budget reaches.
  std::optional<std::size_t> find_first(std::size_t count,
                                        const std::function<bool(std::size_t)>& test) const;

 private:
  const Effort& effort_;
  const Duration end_;
};

}  // namespace judge
