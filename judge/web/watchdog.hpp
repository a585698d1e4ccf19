#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <thread>

namespace judge::web {

/// Cuts connections that are past their deadlines. An idle timeout would not stop a client that
/// sends, or reads, a byte now and then. Thread-safe.
class Watchdog {
 public:
  Watchdog();

  void allow(int socket, std::chrono::seconds time);
  /// Before the socket is closed.
  void forget(int socket);

 private:
  void cut_the_late();

  std::mutex mutex_;
  std::map<int, std::chrono::steady_clock::time_point> deadlines_;
  std::jthread thread_;
};

}  // namespace judge::web
