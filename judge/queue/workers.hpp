#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "judge/queue/scheduler.hpp"
#include "judge/testset/workshop.hpp"

namespace judge {

struct WorkerState {
  std::string name;  ///< As its jobs have it.
  int slots = 0;
  std::string sandbox;
};

/// Somewhere that jobs are done. While it lives it adds its capacity to the scheduler, takes tasks
/// from it, and ends each with finish() or give_up().
class Workers {
 public:
  virtual ~Workers() = default;
  virtual std::vector<WorkerState> states() const = 0;
};

/// Whether every test was run in spite of a failure, as a rejudge must then do too.
bool went_on_after_failing(const Result& result);

/// Does a task, wherever that is. A fault of the host throws.
Findings perform(const Task& task, Workshop& workshop,
                 const std::function<void(std::size_t index, Verdict)>& on_test);

}  // namespace judge
