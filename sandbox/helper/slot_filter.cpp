#include "sandbox/helper/slot_filter.hpp"

#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <unistd.h>

#include <initializer_list>
#include <memory>

namespace sandbox::helper {
namespace {

// Names that an architecture lacks are skipped.
constexpr const char* harmless_calls[] = {
    // Descriptors.
    "read", "write", "readv", "writev", "pread64", "pwrite64", "lseek", "close", "dup", "dup2",
    "dup3", "pipe", "pipe2", "poll", "ppoll", "select", "pselect6", "sendfile", "fstat", "fstatfs",
    "ftruncate", "fsync", "fdatasync", "getdents64", "fadvise64", "recvfrom",
    // Paths, which the mount namespace or Landlock confines.
    "stat", "lstat", "newfstatat", "statx", "statfs", "access", "faccessat", "faccessat2",
    "readlink", "readlinkat", "getcwd", "chdir", "fchdir", "umask", "unlink", "unlinkat", "rename",
    "renameat", "renameat2", "rmdir",
    // Memory.
    "brk", "munmap", "mremap", "mprotect", "madvise", "msync", "membarrier",
    // Threads, time and signals to oneself.
    "futex", "rseq", "set_tid_address", "set_robust_list", "arch_prctl", "sched_yield",
    "sched_getaffinity", "getcpu", "nanosleep", "clock_nanosleep", "clock_gettime", "clock_getres",
    "gettimeofday", "time", "times", "alarm", "setitimer", "getitimer", "pause", "rt_sigaction",
    "rt_sigprocmask", "rt_sigreturn", "rt_sigsuspend", "rt_sigtimedwait", "rt_sigpending",
    "sigaltstack", "restart_syscall",
    // The process itself.
    "getpid", "getppid", "gettid", "getuid", "geteuid", "getgid", "getegid", "getresuid",
    "getresgid", "getgroups", "getpgrp", "getrusage", "getrlimit", "getrandom", "uname", "sysinfo",
    "execve", "execveat", "wait4", "waitid", "exit", "exit_group",
    // For the supervisor and compilers. The run filter takes these away again.
    "fork", "vfork", "mkdir", "mkdirat", "symlink", "symlinkat", "setpgid", "seccomp", "sendmsg",
    "recvmsg", "landlock_create_ruleset", "landlock_add_rule", "landlock_restrict_self",
    "setrlimit"};

constexpr scmp_datum_t new_namespaces = CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWNET |
                                        CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP;

scmp_arg_cmp masked(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

scmp_arg_cmp int_equals(unsigned argument, scmp_datum_t value) {
  return masked(argument, 0xffffffff, value & 0xffffffff);
}

class Filter {
 public:
  // ENOSYS makes libraries fall back on an older call, as from clone3, whose flags no filter sees.
  Filter() : context_(::seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), ::seccomp_release) {
    if (!context_) throw std::bad_alloc();
    require(::seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));
    require(::seccomp_attr_set(context_.get(), SCMP_FLTATR_API_SYSRAWRC, 1));
    // Older kernels would otherwise slow every program down with speculation barriers.
    require(::seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_SSB, 1));
  }

  void add(std::uint32_t action, const char* call, std::initializer_list<scmp_arg_cmp> when = {}) {
    const int number = ::seccomp_syscall_resolve_name(call);
    if (number < 0) return;
    require(::seccomp_rule_add_array(context_.get(), action, number, when.size(), when.begin()));
  }

  int load() { return ::seccomp_load(context_.get()); }
  File listener() { return File(::seccomp_notify_fd(context_.get())); }

  static void require(int result) {
    errno = -result;
    check(result, "set up seccomp");
  }

 private:
  std::unique_ptr<void, void (*)(void*)> context_;
};

void add_opening(Filter& filter, std::uint32_t for_temporary_files) {
  // Landlock before Linux 6.2 lets an open that does not ask to write truncate the file. Access
  // mode 3 asks for neither reading nor writing.
  constexpr scmp_datum_t temporary = O_TMPFILE & ~O_DIRECTORY;
  for (const scmp_datum_t mode : {O_RDONLY, O_WRONLY, O_RDWR}) {
    const scmp_datum_t mask = O_ACCMODE | temporary | (mode == O_RDONLY ? O_TRUNC : 0);
    filter.add(SCMP_ACT_ALLOW, "open", {masked(1, mask, mode)});
    filter.add(SCMP_ACT_ALLOW, "openat", {masked(2, mask, mode)});
    filter.add(for_temporary_files, "openat", {masked(2, mask, mode | temporary)});
  }
}

// Setting a limit succeeds and changes nothing. Solutions often raise the stack's, and need not;
// lowering others would bring a SIGKILL that looks like the host's, or a core dump.
void add_resource_limits(Filter& filter) {
  filter.add(SCMP_ACT_ALLOW, "prlimit64", {int_equals(0, 0), {2, SCMP_CMP_EQ, 0, 0}});
  filter.add(SCMP_ACT_ERRNO(0), "prlimit64", {int_equals(0, 0), {2, SCMP_CMP_NE, 0, 0}});
}

// `report` is the action for calls that the supervisor wants to hear of.
Filter build_filter(std::uint32_t report, bool report_temporary_files) {
  Filter filter;
  for (const char* call : harmless_calls) filter.add(SCMP_ACT_ALLOW, call);
  add_opening(filter, report_temporary_files ? report : SCMP_ACT_ALLOW);
  filter.add(SCMP_ACT_ALLOW, "clone", {masked(0, new_namespaces, 0)});
  // Java makes a pair when it first opens a file, and rustc when it starts the linker. Like a pipe,
  // and unlike one for datagrams, it leads only back to its maker.
  for (const int type : {+SOCK_STREAM, SOCK_SEQPACKET | SOCK_CLOEXEC}) {
    filter.add(SCMP_ACT_ALLOW, "socketpair", {int_equals(0, AF_UNIX), int_equals(1, type)});
  }
  add_resource_limits(filter);
  filter.add(SCMP_ACT_ALLOW, "close_range", {masked(2, CLOSE_RANGE_UNSHARE, 0)});
  for (const int request : {PTRACE_TRACEME, PTRACE_GET_SYSCALL_INFO, PTRACE_CONT}) {
    filter.add(SCMP_ACT_ALLOW, "ptrace", {int_equals(0, request)});
  }
  // No locks or leases, which outlive the sandbox's walls, and no F_SETOWN, which sends signals.
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
    filter.add(SCMP_ACT_ALLOW, "fcntl", {int_equals(1, command)});
  }
  for (const scmp_datum_t request : std::initializer_list<scmp_datum_t>{
           TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX, SECCOMP_IOCTL_NOTIF_RECV,
           SECCOMP_IOCTL_NOTIF_SEND, SECCOMP_IOCTL_NOTIF_ADDFD}) {
    filter.add(SCMP_ACT_ALLOW, "ioctl", {int_equals(1, request)});
  }
  for (const int option : {PR_SET_NAME, PR_GET_NAME, PR_SET_PDEATHSIG}) {
    filter.add(SCMP_ACT_ALLOW, "prctl", {int_equals(0, option)});
  }

  const auto large = static_cast<scmp_datum_t>(reported_mapping.count);
  // The host's reserved huge pages would not count as resident.
  const scmp_arg_cmp small_pages = masked(3, MAP_HUGETLB, 0);
  filter.add(SCMP_ACT_ALLOW, "mmap", {masked(1, ~(large - 1), 0), small_pages});
  filter.add(report, "mmap", {{1, SCMP_CMP_GE, large, 0}, small_pages});
  // The supervisor kills only by process group, a negative number, so it never waits on itself.
  constexpr scmp_datum_t negative = 0x80000000;
  filter.add(SCMP_ACT_ALLOW, "kill", {masked(0, negative, negative)});
  filter.add(report, "kill", {masked(0, negative, 0)});
  filter.add(report, "tgkill");
  return filter;
}

}  // namespace

File install_slot_filter(bool report_temporary_files) {
  Filter reporting = build_filter(SCMP_ACT_NOTIFY, report_temporary_files);
  // The kernel's EBUSY cannot be told from other failures: libseccomp 2.5 overwrites it.
  if (reporting.load() == 0) return reporting.listener();
  Filter::require(build_filter(SCMP_ACT_ALLOW, false).load());
  return {};
}

}  // namespace sandbox::helper
