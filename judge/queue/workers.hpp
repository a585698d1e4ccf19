#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "judge/queue/scheduler.hpp"
#include "judge/testset/workshop.hpp"

namespace judge {

/// The submission's problem as it is now. The attempt keeps it, whatever is edited meanwhile.
using OpenProblem = std::function<std::unique_ptr<Workshop>(const Submission&)>;
/// Hears of each test as it ends, from any thread.
using OnTest = std::function<void(std::size_t index, Verdict)>;

struct WorkerState {
  std::string name;  ///< As its results have it.
  int slots = 0;
  std::string sandbox;
  // For one on another machine.
  std::string host;
  Words languages;
  double slowness = 1;  ///< Its time for the calibration run, over the service's.
  std::vector<Id> jobs;
};

/// Somewhere that jobs are done. While it lives it takes tasks from the scheduler, and ends each
/// with finish() or give_up().
class Workers {
 public:
  virtual ~Workers() = default;
  virtual std::vector<WorkerState> states() const = 0;
};

/// In a few words.
std::string describe_sandbox(const sandbox::Protections& found);

/// Whether every test was run in spite of a failure, as a rejudge must then do too.
bool went_on_after_failing(const Result& result);

/// Does a task, wherever that is. A fault of the host throws.
Findings perform(const Task& task, Workshop& workshop, const OnTest& on_test);

}  // namespace judge
