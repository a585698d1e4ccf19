#include "judge/net/working.hpp"

#include <atomic>

#include "judge/cli/commands.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/net/surroundings.hpp"
#include "judge/net/worker.hpp"
#include "judge/queue/fitness.hpp"
#include "judge/queue/preparer.hpp"

namespace judge::net {
namespace {

// Within the ten seconds that Docker allows.
constexpr Duration time_to_finish = std::chrono::seconds(7);

// This machine, as a place to grade.
class Machine {
 public:
  explicit Machine(Toolchain& toolchain) : toolchain_(toolchain) {}

  Worker::Host as_host() {
    require_room();
    return {greeting_of(toolchain_, log_to_standard_error),
            [this](const auto&... arguments) { return grade(arguments...); },
            [this] {
              require_room();
              return calibrate(toolchain_);
            },
            log_to_standard_error};
  }

  void start_preparing() {
    toolchain_.slots().warm_up(toolchain_.slots().size());
    if (!cli::may_prepare_in_background()) return;
    const std::lock_guard lock(mutex_);
    preparer_.emplace(toolchain_, [this] { return jobs_ > 0; }, log_to_standard_error);
  }

 private:
  void require_room() const {
    const fs::path& folder = toolchain_.cache().folder();
    if (!has_room(folder))
      throw std::runtime_error("the disk of " + folder.string() + " is nearly full");
  }

  Findings grade(const Order& order, const Fetch& fetch, const OnTest& on_test) {
    ++jobs_;
    const auto after_job = [](Machine* machine) {
      --machine->jobs_;
      const std::lock_guard lock(machine->mutex_);
      if (machine->preparer_) machine->preparer_->collect_wishes();
    };
    const std::unique_ptr<Machine, decltype(after_job)> busy(this, after_job);
    return fulfil(order, toolchain_, fetch, on_test);
  }

  Toolchain& toolchain_;
  std::atomic<int> jobs_ = 0;
  std::mutex mutex_;
  std::optional<Preparer> preparer_;
};

}  // namespace

cli::Exit work(Judge& judge, const cli::Arguments& arguments) {
  const Worker::Address address{arguments.text("--server"), token_in("JUDGE_TOKEN"),
                                arguments.text("--queue")};
  if (address.token.empty()) {
    throw BadInput(
        "set JUDGE_TOKEN to what `judge user add NAME --role worker` prints on the service's "
        "machine");
  }
  Machine machine(judge.toolchain());
  Worker worker(address, machine.as_host());
  const BeforeInterrupt wind_down([&] { worker.leave(time_to_finish); });
  // Only now, so as not to disturb the calibration.
  machine.start_preparing();
  cli::print_line("Grading " + join(worker.languages(), ", ") + " for " + address.server + " on " +
                  count_of(judge.toolchain().slots().size(), "slot"));
  std::fflush(stdout);
  try {
    worker.run();
  } catch (const std::exception&) {
    worker.leave(time_to_finish);
    throw;
  }
  return cli::Exit::done;
}

}  // namespace judge::net
