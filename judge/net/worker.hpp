#pragma once

#include <condition_variable>
#include <list>
#include <shared_mutex>
#include <thread>

#include "judge/net/contact.hpp"
#include "judge/net/nats_broker.hpp"
#include "judge/queue/depot.hpp"

namespace judge::net {

/// Takes a service's jobs from the broker, one for each of its slots, and reports on them.
class Worker {
 public:
  struct Address {
    std::string server;
    std::string token;
    std::string queue;
  };
  struct Host {
    Greeting greeting;
    /// See fulfil().
    std::function<Findings(const Order&, const Fetch&, const OnTest&)> fulfil;
    /// Throws if the machine is in no state to grade.
    std::function<Duration()> calibrate;
    Log log;
  };

  /// Throws if the service or the broker cannot be reached, or will not have it.
  Worker(Address address, Host host);
  /// Waits for the jobs under way.
  ~Worker();

  Words languages() const { return contact_.posting().languages; }

  /// Outlasts the loss of the service and of the broker. Throws if the service turns it away, or
  /// the machine fails.
  void run(const std::stop_token& stop = {});
  /// Takes no more jobs, and hands back those that are not done within `grace`. For any thread.
  void leave(Duration grace);

 private:
  void fill_slot(const std::stop_token& stop);
  void attend(const Delivery& delivery, const Posting& posting, ServiceLink& link,
              const std::stop_token& stop);
  void claim_and_do(const JobClaim& claim, const Delivery& delivery, ServiceLink& link);
  Report carry_out(const Order& order, const JobClaim& claim, ServiceLink& link);
  bool is_host_sound();
  template <typename Request>
  auto insist(const Request& request);

  const Address address_;
  const Host host_;
  NatsBroker broker_;
  Contact contact_;

  std::stop_source leaving_;
  std::mutex turnstile_;
  std::shared_mutex company_;  // Held by each job; alone by one that has failed before.

  std::mutex mutex_;
  std::condition_variable slot_closed_;
  int open_slots_;
  std::list<std::pair<JobClaim, Delivery>> held_;
  std::exception_ptr fatal_;
  std::vector<std::jthread> slots_;
};

}  // namespace judge::net
