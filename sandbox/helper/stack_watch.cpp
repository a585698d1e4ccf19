#include "sandbox/helper/stack_watch.hpp"

#include <sys/ptrace.h>
#include <sys/wait.h>

#include <csignal>

namespace sandbox::helper {
namespace {

// Farther than this from the top, a stack pointer was overwritten rather than moved.
constexpr auto farthest_leap = static_cast<std::uint64_t>(gib(64).count);

}  // namespace

void StackWatch::ask_to_be_watched() noexcept { ::ptrace(PTRACE_TRACEME, 0, nullptr, nullptr); }

void StackWatch::resume_if_stopped() {
  siginfo_t stop{};
  ::waitid(P_PID, process_, &stop, WSTOPPED | WNOHANG);
  if (stop.si_pid == 0) return;
  __ptrace_syscall_info state{};
  ::ptrace(PTRACE_GET_SYSCALL_INFO, process_, sizeof state, &state);
  long signal = stop.si_status;
  if (top_ == 0) {  // The first stop is the kernel's own, after exec.
    top_ = state.stack_pointer;
    if (signal == SIGTRAP) signal = 0;
  }
  const std::uint64_t depth = top_ - state.stack_pointer;
  if (signal == SIGSEGV && depth < farthest_leap) {
    depth_at_fault_ = {static_cast<std::int64_t>(depth)};
  }
  ::ptrace(PTRACE_CONT, process_, nullptr, signal);
}

}  // namespace sandbox::helper
