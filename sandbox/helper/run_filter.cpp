#include "sandbox/helper/run_filter.hpp"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>

namespace sandbox::helper {
namespace {

// Assembled here rather than by libseccomp, since it holds the child's own id and is on the path
// of every test. The slot's filter has already checked the architecture.
class Program {
 public:
  Program() { load(offsetof(seccomp_data, nr)); }

  void refuse(int call) {
    jump_if_equal(call, 0, 1);
    finish(refusal);
  }

  /// Refuses `call` according to whether `(argument & mask) == value`, and allows it otherwise.
  void refuse_if(int call, int argument, std::uint32_t mask, std::uint32_t value, bool matches) {
    jump_if_equal(call, 0, 5);
    static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "this loads the low half");
    load(offsetof(seccomp_data, args) + argument * sizeof(std::uint64_t));
    add({BPF_ALU | BPF_AND | BPF_K, 0, 0, mask});
    jump_if_equal(value, 0, 1);
    finish(matches ? refusal : SECCOMP_RET_ALLOW);
    finish(matches ? SECCOMP_RET_ALLOW : refusal);
  }

  bool install() {
    finish(SECCOMP_RET_ALLOW);
    const sock_fprog program{size_, code_.data()};
    return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                     &program) == 0;
  }

 private:
  static constexpr std::uint32_t refusal = SECCOMP_RET_ERRNO | EPERM;

  void add(sock_filter instruction) { code_.at(size_++) = instruction; }
  void load(std::uint32_t offset) { add({BPF_LD | BPF_W | BPF_ABS, 0, 0, offset}); }
  void finish(std::uint32_t action) { add({BPF_RET | BPF_K, 0, 0, action}); }
  void jump_if_equal(std::uint32_t value, std::uint8_t then, std::uint8_t otherwise) {
    add({BPF_JMP | BPF_JEQ | BPF_K, then, otherwise, value});
  }

  std::array<sock_filter, 80> code_{};
  std::uint16_t size_ = 0;
};

}  // namespace

bool install_run_filter(bool may_start_processes) noexcept {
  constexpr std::uint32_t all = 0xffffffff;
  const auto self = static_cast<std::uint32_t>(::getpid());
  Program program;
  program.refuse_if(SYS_kill, 0, all, self, false);
  program.refuse_if(SYS_tgkill, 0, all, self, false);
  program.refuse_if(SYS_prctl, 0, all, PR_SET_PDEATHSIG, true);
  // Shared anonymous pages stay in memory after they leave the resident figure.
  program.refuse_if(SYS_mmap, 3, MAP_SHARED | MAP_ANONYMOUS, MAP_SHARED | MAP_ANONYMOUS, true);
  for (const int call : {SYS_setpgid, SYS_seccomp, SYS_symlinkat, SYS_sendmsg, SYS_recvmsg,
                         SYS_landlock_create_ruleset, SYS_setrlimit, SYS_ptrace}) {
    program.refuse(call);
  }
  if (!may_start_processes) {
    // A thread with descriptors of its own could hide deleted files behind them.
    constexpr std::uint32_t thread = CLONE_THREAD | CLONE_FILES;
    program.refuse_if(SYS_clone, 0, thread, thread, false);
    program.refuse(SYS_mkdirat);
  }
#ifdef SYS_fork  // Newer architectures have only the calls above.
  program.refuse(SYS_symlink);
  if (!may_start_processes) {
    for (const int call : {SYS_fork, SYS_vfork, SYS_mkdir}) program.refuse(call);
  }
#endif
  return program.install();
}

}  // namespace sandbox::helper
