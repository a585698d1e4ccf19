#include "sandbox/helper/launch.hpp"

#include <sched.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "sandbox/helper/run_filter.hpp"
#include "sandbox/helper/stack_watch.hpp"

namespace sandbox::helper {
namespace {

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// Shared with the child, which borrows the supervisor's memory until it execs.
struct Launch {
  const Cell& cell;
  const Request& request;
  const Rlimits& rlimits;
  const File& errors;
  std::vector<char*> arguments;
  std::vector<char*> environment;
  const char* failed_step = nullptr;
  int error = 0;
};

bool connect_descriptors(const Launch& launch) {
  const Command& command = launch.request.command;
  const File& output = command.peer.pipe ? command.peer.pipe : launch.request.output;
  // The supervisor's own standard input is /dev/null.
  return (!command.input || ::dup2(command.input.descriptor(), STDIN_FILENO) >= 0) &&
         ::dup2(output.descriptor(), STDOUT_FILENO) >= 0 &&
         ::dup2(launch.errors.descriptor(), STDERR_FILENO) >= 0 &&
         std::ranges::all_of(command.links, [](const NamedFile& link) {
           return ::fcntl(link.content.descriptor(), F_SETFD, 0) == 0;
         });
}

// Returns only on failure, with the name of the step.
const char* confine_and_exec(const Launch& launch) {
  const Command& command = launch.request.command;
  if (::setpgid(0, 0) < 0 || ::prctl(PR_SET_PDEATHSIG, SIGKILL) < 0)
    return "make a process group for";
  if (!connect_descriptors(launch)) return "connect";
  if (command.watch_stack) StackWatch::ask_to_be_watched();
  if (launch.cell.landlock && !launch.cell.landlock->confine(command)) return "apply Landlock to";
  if (!launch.rlimits.apply()) return "set resource limits for";
  if (!install_run_filter(command.may_start_processes)) return "apply seccomp to";
  if (command.executable) {
    ::fexecve(command.executable.descriptor(), launch.arguments.data(), launch.environment.data());
  } else {
    ::execve(launch.arguments[0], launch.arguments.data(), launch.environment.data());
  }
  return "start";
}

int child_main(void* shared) {
  auto& launch = *static_cast<Launch*>(shared);
  launch.failed_step = confine_and_exec(launch);
  launch.error = errno;
  return EXIT_FAILURE;
}

Duration to_duration(timeval time) {
  return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
}

}  // namespace

Process::Process(const Cell& cell, const Request& request, const Rlimits& rlimits,
                 const File& errors) {
  std::vector<std::string> environment = request.command.environment;
  environment.insert(environment.end(), {"PATH=" + cell.search_path, "HOME=" + cell.scratch.path(),
                                         "TMPDIR=" + cell.scratch.path()});
  const std::string& name = request.command.arguments.at(0);
  Launch launch{cell,
                request,
                rlimits,
                errors,
                pointers_to(request.command.arguments),
                pointers_to(environment)};

  // As in vfork, no memory is copied, and the supervisor sleeps until the exec.
  alignas(16) static char stack[32 << 10];
  int handle = -1;
  id_ = check(::clone(child_main, std::end(stack), CLONE_VM | CLONE_VFORK | CLONE_PIDFD | SIGCHLD,
                      &launch, &handle),
              "make a process");
  handle_ = File(handle);
  if (launch.failed_step == nullptr) return;
  finish();
  throw std::system_error(launch.error, std::generic_category(),
                          std::string("cannot ") + launch.failed_step + " " + name);
}

Process::~Process() {
  if (id_ != 0) finish();
}

Process::End Process::finish() noexcept {
  const pid_t first = std::exchange(id_, 0);
  ::kill(-first, SIGKILL);
  End end;
  int status = 0;
  rusage usage{};
  // Orphans come to the supervisor, so this ends only when every descendant is dead.
  for (pid_t dead = 0; (dead = ::wait4(-1, &status, __WALL, &usage)) > 0;) {
    if (WIFSTOPPED(status)) continue;
    if (dead == first) end.status = status;
    end.cpu_time += to_duration(usage.ru_utime) + to_duration(usage.ru_stime);
    end.peak_memory = std::max(end.peak_memory, kib(usage.ru_maxrss));
  }
  return end;
}

}  // namespace sandbox::helper
