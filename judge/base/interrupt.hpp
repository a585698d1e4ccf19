// Ctrl-C ends the process at once, but never in the middle of a write.
#pragma once

#include <functional>
#include <list>
#include <shared_mutex>

namespace judge {

/// Call once, before any other thread starts.
void handle_interrupts();

/// Holds off an interrupt while it lives; if one has begun, it never returns. Do not nest two.
class Uninterrupted {
 public:
  Uninterrupted();

 private:
  std::shared_lock<std::shared_mutex> lock_;
};

/// While it lives, an interrupt calls `clean_up`, on another thread, before the process ends.
class OnInterrupt {
 public:
  explicit OnInterrupt(std::function<void()> clean_up);
  OnInterrupt(const OnInterrupt&) = delete;
  OnInterrupt& operator=(const OnInterrupt&) = delete;
  ~OnInterrupt();

 private:
  std::list<std::function<void()>>::iterator entry_;
};

/// While it lives, an interrupt first waits for `wind_down`, during which all else goes on as
/// usual. There is one at most.
class BeforeInterrupt {
 public:
  explicit BeforeInterrupt(std::function<void()> wind_down);
  BeforeInterrupt(const BeforeInterrupt&) = delete;
  BeforeInterrupt& operator=(const BeforeInterrupt&) = delete;
  /// Never returns if an interrupt has begun.
  ~BeforeInterrupt();
};

}  // namespace judge
