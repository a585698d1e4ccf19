#pragma once

#include <thread>

#include "judge/queue/workers.hpp"

namespace judge {

/// Threads of this process, on its own slots.
class LocalWorkers : public Workers {
 public:
  struct Host {
    OpenProblem open;
    std::function<bool()> has_disk_space;
    std::function<void()> after_job;
  };

  LocalWorkers(Scheduler& scheduler, sandbox::Slots& slots, Host host);
  /// Waits for the jobs under way.
  ~LocalWorkers() override;

  std::vector<WorkerState> states() const override { return {state_}; }

 private:
  void work(const std::stop_token& stop);
  void attempt(const Task& task, const std::stop_token& stop);

  Scheduler& scheduler_;
  const Host host_;
  const WorkerState state_;
  std::vector<std::jthread> threads_;
};

}  // namespace judge
