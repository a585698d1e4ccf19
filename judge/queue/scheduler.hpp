// The one place that decides what is done next, and that records what came of it.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>

#include "judge/queue/events.hpp"
#include "judge/store/jobs.hpp"
#include "judge/store/shared_store.hpp"
#include "judge/store/submissions.hpp"

namespace judge {

using Log = std::function<void(const std::string&)>;

/// One attempt at a job, with all that it needs.
struct Task {
  Job job;
  Record record;
  std::string secret;
};

/// A result for a grading or a rejudge; for an explaining, an explanation or nothing.
struct Findings {
  std::optional<Result> result;
  std::optional<Explanation> explanation;
};

/// Thread-safe. There is one to a database. A report from an attempt that no longer holds its job
/// is dropped, so a submission gets one verdict however often it is handed out.
class Scheduler {
 public:
  /// After this many failures of its workers, a job ends as a judge error.
  static constexpr int most_failures = 3;
  /// The same for attempts of any ending. The service's death is seldom the doing of a job.
  static constexpr int most_attempts = 12;

  /// Takes back the jobs that were running when the last one ended.
  Scheduler(SharedStore& store, Events& events, Log log);

  /// How many more jobs this machine can run at once, or fewer. Its last free place is kept for
  /// students who have nothing running, so that no flood, rejudge or explanation makes them wait.
  void add_capacity(int places);
  /// Call after adding jobs to the store.
  void wake();

  std::optional<Task> try_take(const std::string& worker);
  /// Waits for a job. Nothing once `stop` is set off.
  std::optional<Task> take(const std::string& worker, const std::stop_token& stop);
  /// For other machines: up to `most` jobs, in one write.
  std::vector<Task> take_several(const std::string& holder, const Ability& ability, int most);

  /// Rises with each wake().
  std::uint64_t wakings();
  /// Returns when wakings() is no longer `seen`, or after `patience`.
  void await_waking(std::uint64_t seen, const std::stop_token& stop, Duration patience);

  void report_test(const Task& task, std::size_t index, Verdict verdict);
  /// False if the report is dropped. Both throw NotStored, and may then be tried again.
  bool finish(const Task& task, Findings findings);
  /// `counts` unless the host is known to be at fault, as when its disk is full.
  void give_up(const Task& task, const std::string& why, bool counts = true);

 private:
  std::vector<Task> start(const std::string& worker,
                          const std::function<std::vector<Job>(Database&)>& choose);
  void announce(const Job& job, Event::Kind kind, std::optional<Verdict> verdict = {});

  SharedStore& store_;
  Events& events_;
  const Log log_;
  std::atomic<int> capacity_ = 0;
  std::mutex mutex_;
  std::condition_variable_any woken_;
  std::uint64_t wakings_ = 0;
};

}  // namespace judge
