#pragma once

#include <mutex>
#include <optional>
#include <set>

#include "judge/net/service_link.hpp"

namespace judge::net {

/// Keeps a worker known to its service, and knows when it last heard from it. Thread-safe.
class Contact {
 public:
  /// Greets the service, and throws if that fails. After a refusal `calibrate` is tried again,
  /// since a machine may have been slow for just a moment.
  Contact(ServiceLink link, Greeting greeting, std::function<Duration()> calibrate, Log log);

  /// Greets it again, if that is due. Throws only BadInput.
  void keep_up();
  /// Tells it to count on no slots here.
  void take_leave();

  /// The latest.
  Posting posting() const;
  /// Whether the service has answered within the last lease.
  bool is_in_touch() const;

  /// Logs it unless it is known already, and brings the next greeting forward.
  void note_trouble(const std::string& what);
  void note_all_well();

 private:
  using Clock = std::chrono::steady_clock;

  void greet();

  std::mutex greeting_mutex_;
  ServiceLink link_;
  Greeting greeting_;
  const std::function<Duration()> calibrate_;
  const Log log_;

  mutable std::mutex mutex_;
  Posting posting_;
  Clock::time_point heard_at_;
  Clock::time_point tried_at_;
  std::set<std::string> troubles_;
};

}  // namespace judge::net
