#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <thread>

#include "judge/queue/scheduler.hpp"
#include "judge/toolchain/toolchain.hpp"

namespace judge {

/// Builds, on a thread of its own, what will make later verdicts come sooner. Thread-safe.
class Preparer {
 public:
  /// While `is_busy`, only headers that many submissions have wanted are worth a slot.
  Preparer(Toolchain& toolchain, std::function<bool()> is_busy, Log log);

  /// Call after each job.
  void collect_wishes();
  /// Does `chore` when the queue is idle, unless one of this name has been asked for before.
  void do_once(const std::string& name, std::function<void()> chore);

 private:
  void work(const std::stop_token& stop);
  std::function<void()> next_chore(bool busy);

  Toolchain& toolchain_;
  const std::function<bool()> is_busy_;
  const Log log_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  bool has_news_ = true;
  std::map<std::string, int> wishes_;
  std::set<std::string> asked_;
  std::vector<std::function<void()>> chores_;
  std::jthread thread_;
};

}  // namespace judge
