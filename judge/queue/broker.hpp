#pragma once

#include "judge/queue/messages.hpp"

namespace judge {

/// Delivers each ticket of a lane to one worker, and again whenever that worker's lease runs out,
/// until it is acknowledged. Thread-safe. Each call throws if the broker does not answer.
class Broker {
 public:
  virtual ~Broker() = default;

  /// Makes it, empty, in place of any lane of the same stream.
  virtual void open(const Lane& lane, Duration lease) = 0;
  virtual void publish(const Lane& lane, const std::vector<Ticket>& tickets) = 0;
  /// Those not yet acknowledged. Throws if the lane has gone.
  virtual std::size_t count(const Lane& lane) = 0;
};

/// On which a service takes workers from other machines.
struct WorkerTerms {
  Broker& broker;
  std::string broker_token;  ///< Told to each worker that is let in.
  Duration lease;
  std::string version;  ///< The judge's.
};

}  // namespace judge
