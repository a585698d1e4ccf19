// News of submissions as they are graded. It lives in memory; the store is the record.
#pragma once

#include <chrono>
#include <condition_variable>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "judge/problem/verdict.hpp"
#include "judge/store/database.hpp"

namespace judge {

/// Holds nothing of a hidden test but its verdict.
struct Event {
  enum class Kind {
    queued,
    running,
    test,
    done,     ///< The verdict is stored.
    settled,  ///< So is the explanation, if there is to be one.
  };

  Kind kind = Kind::queued;
  Id submission = 0;
  Id student = 0;
  std::optional<Verdict> verdict;
  std::size_t test = 0;  ///< Its place in the problem's order.
  std::int64_t number = 0;
};

/// Thread-safe.
class Events {
  struct Mailbox;

 public:
  /// Whose events are wanted. What is left out is not narrowed.
  struct Topic {
    std::optional<Id> student;
    std::optional<Id> submission;
  };

  class Subscription {
   public:
    /// Begins with what has happened so far to the submissions under way. A `listener` who has too
    /// many subscriptions loses the oldest.
    Subscription(Events& events, Id listener, Topic topic);
    Subscription(const Subscription&) = delete;
    Subscription& operator=(const Subscription&) = delete;
    ~Subscription();

    /// What has come, which is nothing if `patience` runs out. No list once it has been cut off.
    std::optional<std::vector<Event>> next(std::chrono::milliseconds patience);

   private:
    Events& events_;
    std::list<Mailbox>::iterator mailbox_;
  };

  void publish(Event event);
  void cut_off(Id listener);
  std::size_t subscriptions();

 private:
  struct Mailbox {
    Id listener = 0;
    Topic topic;
    std::vector<Event> events;
    std::condition_variable filled;
    bool closed = false;

    void offer(const Event& event);
    void close();
  };

  std::mutex mutex_;
  std::list<Mailbox> mailboxes_;  // Newest first.
  std::map<Id, std::vector<Event>> under_way_;
  // Starting from the clock keeps the numbers rising across restarts.
  std::int64_t last_number_ = std::chrono::system_clock::now().time_since_epoch().count() / 1000;
};

}  // namespace judge
