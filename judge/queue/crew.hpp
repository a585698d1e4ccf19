#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <thread>

#include "judge/queue/broker.hpp"
#include "judge/queue/shipping.hpp"
#include "judge/queue/workers.hpp"

namespace judge {

/// The remote workers that have one set of languages. They share a lane at the broker, which holds
/// a ticket for each of their slots at most, so that the order of the rest is still the
/// scheduler's to choose. Thread-safe.
class Crew {
 public:
  Crew(std::string stream, Words languages, Scheduler& scheduler, Broker& broker, Duration lease,
       Log log);

  /// Its slots count for one lease from now.
  Lane greet(const std::string& instance, WorkerState state);
  std::vector<WorkerState> states() const;

  /// Gives the task only if it is granted. A second delivery of a ticket shows that the lease of
  /// the first ran out, which is a failure of the job. Throws BadInput for a stranger.
  std::pair<Order::Standing, std::optional<Task>> claim(const std::string& account,
                                                        const JobClaim& claim);
  /// Keeps the shipment until the job ends. False if the crew lacks a language of the problem's
  /// own programs; it then takes no more jobs of that problem.
  bool equip(const Task& task, const JobClaim& claim, std::shared_ptr<const Shipment> shipment);
  /// Nothing unless this claim still holds the job.
  std::optional<Task> task_of(const std::string& account, const JobClaim& claim) const;
  /// Call once the scheduler has the attempt's ending.
  void release(const Ticket& ticket);

 private:
  using Clock = std::chrono::steady_clock;

  struct Member {
    WorkerState state;
    Clock::time_point heard_at;
  };
  struct Handout {
    Task task;
    std::string instance;  ///< Empty until it is claimed.
    int delivery = 0;
    std::shared_ptr<const Shipment> shipment;
  };

  void work(const std::stop_token& stop);
  void open_lane();
  void check_lane();
  void call_roll();
  void publish();
  void take_back(const std::string& why, bool counts,
                 const std::function<bool(const Handout&)>& is_due);
  int slots() const;

  Scheduler& scheduler_;
  Broker& broker_;
  const Duration lease_;
  const Log log_;
  mutable std::mutex mutex_;
  Lane lane_;  // Only the thread changes it.
  Ability ability_;
  std::map<std::string, Member> members_;
  std::map<Ticket, Handout> handouts_;
  std::jthread thread_;
};

}  // namespace judge
