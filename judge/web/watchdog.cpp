#include "judge/web/watchdog.hpp"

#include <sys/socket.h>

namespace judge::web {

Watchdog::Watchdog()
    : thread_([this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
          std::this_thread::sleep_for(std::chrono::milliseconds(500));
          cut_the_late();
        }
      }) {}

void Watchdog::allow(int socket, std::chrono::seconds time) {
  const std::lock_guard lock(mutex_);
  deadlines_[socket] = std::chrono::steady_clock::now() + time;
}

void Watchdog::forget(int socket) {
  const std::lock_guard lock(mutex_);
  deadlines_.erase(socket);
}

void Watchdog::cut_the_late() {
  const std::lock_guard lock(mutex_);
  const auto time = std::chrono::steady_clock::now();
  for (const auto& [socket, deadline] : deadlines_) {
    if (deadline < time) ::shutdown(socket, SHUT_RDWR);
  }
}

}  // namespace judge::web
