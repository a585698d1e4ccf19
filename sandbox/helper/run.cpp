#include "sandbox/helper/run.hpp"

#include <poll.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "sandbox/helper/error_stream.hpp"
#include "sandbox/helper/launch.hpp"
#include "sandbox/helper/peer_watch.hpp"
#include "sandbox/helper/requests.hpp"
#include "sandbox/helper/stack_watch.hpp"
#include "sandbox/helper/usage.hpp"

namespace sandbox::helper {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds check_interval(10);
// Waiting for a core stretches the wall limit, but to no more than this many times.
constexpr int most_stretch = 10;

// The kernel counts tasks by user: within a user namespace that is just the supervisor, and
// outside one it is no more than all that the host has.
int other_tasks(const Cell& cell) {
  if (!cell.landlock) return 1;
  struct sysinfo host{};
  check(::sysinfo(&host), "count the host's tasks");
  return host.procs;
}

class Run {
 public:
  Run(const Cell& cell, const Request& request, const Rlimits& rlimits)
      : cell_(cell),
        request_(request),
        limits_(request.command.limits),
        rlimits_(rlimits),
        process_(cell, request, rlimits, errors_.writing_end()),
        requests_(cell.listener, process_.id(), rlimits.address_space()) {
    if (request.command.watch_stack) stack_watch_.emplace(process_.id());
  }

  Outcome complete() {
    const std::optional<Ending> stopped_for = watch();
    outcome_.wall_time = elapsed();
    const Process::End end = process_.finish();
    outcome_.cpu_time = end.cpu_time;
    outcome_.memory = std::max(outcome_.memory, end.peak_memory);
    outcome_.errors = errors_.finish();
    const bool signalled = WIFSIGNALED(end.status);
    outcome_.code = signalled ? WTERMSIG(end.status) : WEXITSTATUS(end.status);

    // Asked after every failure, so that one run's kill is never laid at the door of the next.
    const bool cgroup_ran_out =
        end.status != 0 && cell_.cgroup != nullptr && cell_.cgroup->ran_out();
    if (signalled && outcome_.code == SIGSEGV) consider_stack();
    std::optional<Ending> ending = stopped_for ? stopped_for : limit_passed(0);
    if (!ending && cgroup_ran_out) ending = ending_by_cgroup();
    if (!ending) ending = signalled ? ending_by_signal() : Ending::exited;
    outcome_.ending = *ending;
    outcome_.allocation_refused = requests_.allocation_refused();
    if (end.status != 0 && !stopped_for && rlimits_.shortfall() != nullptr) {
      throw std::runtime_error(
          std::string("a program failed, perhaps because this shell's hard limit on ") +
          rlimits_.shortfall() + " is too low; raise it");
    }
    return outcome_;
  }

 private:
  Duration elapsed() const { return std::chrono::duration_cast<Duration>(Clock::now() - start_); }

  // Until the command ends, or has to be stopped.
  std::optional<Ending> watch() {
    pollfd watched[] = {{process_.handle().descriptor(), POLLIN, 0},
                        {cell_.socket.descriptor(), POLLIN, 0},
                        {errors_.reading_end().descriptor(), POLLIN, 0},
                        {cell_.listener.descriptor(), POLLIN, 0}};
    const auto& [ended, caller, errors, reported] = watched;
    for (Duration next_check = check_interval;;) {
      // No descriptor tells of a watched process's stops.
      const auto wait = std::chrono::ceil<std::chrono::milliseconds>(
          stack_watch_ ? Duration(1) : next_check - elapsed());
      check(TEMP_FAILURE_RETRY(
                ::poll(watched, std::size(watched), std::max(0, static_cast<int>(wait.count())))),
            "wait for a command");
      if (ended.revents != 0) return std::nullopt;
      if (caller.revents != 0) return Ending::cancelled;  // By a message, or by hanging up.
      if (errors.revents != 0) errors_.drain();
      if (reported.revents != 0) requests_.answer();
      if (stack_watch_) stack_watch_->resume_if_stopped();
      if (elapsed() < next_check) continue;
      if (const std::optional<Ending> reason = reason_to_stop()) return reason;
      next_check = elapsed() + check_interval;
    }
  }

  std::optional<Ending> reason_to_stop() {
    if (!std::exchange(checked_, true)) offer_to_oom_killer();
    Usage usage = measure(process_.id());
    const Peer& peer = request_.command.peer;
    if (peer.pipe && !peer_watch_.goes_on(peer, usage)) return Ending::cancelled;
    outcome_.cpu_time = usage.cpu_time;
    outcome_.memory = std::max(outcome_.memory, usage.resident);
    if (usage.resident > Bytes()) {
      outcome_.stack_was_deep = usage.stack > mib(4) && usage.stack * 2 > usage.resident;
    }
    if (const std::optional<Ending> limit = limit_passed(usage.live_task)) return limit;
    if (usage.page_tables > limits_.memory) return Ending::memory;
    if (usage.tasks > limits_.tasks) return Ending::tasks;
    waited_for_core_ = std::max(waited_for_core_, usage.waited_for_core);
    // Not every wait is accounted for, as when the whole host is paused; but a command that wants
    // a core is not idle.
    if (elapsed() - waited_for_core_ > limits_.wall_time && !usage.wants_a_core) {
      return Ending::wall_time;
    }
    if (elapsed() > limits_.wall_time * most_stretch) return Ending::starved;
    return std::nullopt;
  }

  // So that if memory does run out, the kernel takes the command and not its supervisor.
  void offer_to_oom_killer() const {
    const std::string path = "/proc/" + std::to_string(process_.id()) + "/oom_score_adj";
    const File score(::open(path.c_str(), O_WRONLY | O_CLOEXEC));
    [[maybe_unused]] const ssize_t fails_if_ended = ::write(score.descriptor(), "1000", 4);
  }

  std::optional<Ending> limit_passed(pid_t running) const {
    if (outcome_.memory > limits_.memory) return Ending::memory;
    if (request_.output.size() > limits_.output) return Ending::output;
    if (cell_.scratch.exceeds(limits_.scratch, running)) return Ending::scratch;
    if (outcome_.cpu_time > limits_.cpu_time) return Ending::cpu_time;
    return std::nullopt;
  }

  void consider_stack() {
    if (!stack_watch_ || stack_watch_->depth_at_fault() <= limits_.memory) return;
    outcome_.memory = std::max(outcome_.memory, stack_watch_->depth_at_fault());
    outcome_.stack_was_deep = true;
  }

  Ending ending_by_cgroup() const {
    // Output stays on the cgroup's account for as long as the caller keeps it.
    if (cell_.cgroup->in_files() > limits_.output + limits_.scratch + mib(32)) {
      throw std::runtime_error("the output of earlier runs has filled the slot's cgroup");
    }
    return Ending::memory;
  }

  Ending ending_by_signal() {
    if (outcome_.code == SIGXFSZ) return Ending::scratch;
    if (outcome_.code == SIGKILL && requests_.cannot_have_killed_itself()) {
      throw std::runtime_error("a program was killed from outside; is the host out of memory?");
    }
    if (outcome_.code == SIGSEGV) {
      if (rlimits_.stack_is_short()) {
        throw std::runtime_error(
            "a program crashed, perhaps because this shell's hard limit on the stack (ulimit -Hs) "
            "is below the memory limit; raise it");
      }
      if (request_.command.executable) requests_.consider_static_data(request_.command.executable);
    }
    return Ending::signalled;
  }

  const Cell& cell_;
  const Request& request_;
  const Limits& limits_;
  const Rlimits& rlimits_;
  const Clock::time_point start_ = Clock::now();
  ErrorStream errors_;
  Process process_;
  Requests requests_;
  std::optional<StackWatch> stack_watch_;
  Outcome outcome_;
  Duration waited_for_core_{};
  PeerWatch peer_watch_;
  bool checked_ = false;
};

}  // namespace

Outcome run(const Cell& cell, const Request& request) {
  const Limits& limits = request.command.limits;
  const Rlimits rlimits(limits, other_tasks(cell));
  if (cell.cgroup != nullptr) {
    // The cgroup also pays for output, scratch files and the kernel's own tables.
    cell.cgroup->set_limit(limits.memory + rlimits.largest_file() * 2 + mib(128));
  }
  cell.scratch.fill(request.command);
  Outcome outcome = Run(cell, request, rlimits).complete();
  if (outcome.ending == Ending::exited)
    outcome.files = cell.scratch.collect(request.command.collect);
  if (outcome.files.size() > most_files) {
    outcome.ending = Ending::scratch;
    outcome.files.clear();
  }
  cell.scratch.clear();
  return outcome;
}

}  // namespace sandbox::helper
