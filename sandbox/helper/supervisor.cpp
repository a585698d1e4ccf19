#include "sandbox/helper/supervisor.hpp"

#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "sandbox/helper/identity.hpp"
#include "sandbox/helper/namespaces.hpp"
#include "sandbox/helper/run.hpp"
#include "sandbox/helper/slot_filter.hpp"
#include "sandbox/protocol.hpp"

namespace sandbox::helper {
namespace {

namespace fs = std::filesystem;

struct Plan {
  const File& socket;
  const Policy& policy;
  Attempt attempt;
  Cgroup* cgroup;
  std::string scratch;
};

void join_cgroup_or_do_without(Plan& plan, std::string& setbacks) {
  try {
    if (plan.cgroup != nullptr) plan.cgroup->join();
  } catch (const std::system_error& error) {
    setbacks += "cgroup: cannot join it: " + error.code().message() + "\n";
    plan.cgroup = nullptr;
  }
}

Cell build_cell(const Plan& plan) {
  const bool has_namespaces = plan.attempt.isolation == Isolation::namespaces;
  std::optional<Landlock> landlock;
  if (has_namespaces) {
    enter_private_root(plan.policy, plan.attempt.as_nobody);
  } else {
    landlock.emplace(plan.policy, plan.scratch);
    if (plan.attempt.as_nobody) become(nobody, true);
  }
  Scratch scratch(plan.scratch, has_namespaces);
  drop_privileges();
  check(::prctl(PR_SET_PDEATHSIG, SIGKILL), "tie the supervisor to its parent");
  check(::prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
  // A huge page would count 2 MiB for one touched byte.
  check(::prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0), "turn off huge pages");
  return {plan.socket,
          scratch,
          landlock,
          plan.cgroup,
          install_slot_filter(!has_namespaces),
          plan.policy.search_path};
}

void serve(const Cell& cell, const Protections& protections) {
  try {
    send(cell.socket, Reply{.protections = protections});
    while (const std::optional<Request> request = receive<Request>(cell.socket)) {
      // A run that a cancellation was meant for is over by the time we read it.
      if (!request->cancel) send(cell.socket, Reply{.outcome = run(cell, *request)});
    }
  } catch (const std::exception& error) {
    send(cell.socket, Reply{.failure = error.what()});
  }
}

// `parent` carries the word to start one way, and any failure to set up the other.
[[noreturn]] void supervisor_main(Plan plan, File parent, std::string setbacks) {
  try {
    char go = 0;
    if (::read(parent.descriptor(), &go, 1) == 1) {
      join_cgroup_or_do_without(plan, setbacks);
      const Cell cell = build_cell(plan);
      parent = {};
      serve(cell, {.isolation = plan.attempt.isolation,
                   .landlock_abi = cell.landlock ? cell.landlock->abi() : 0,
                   .cgroup_version = plan.cgroup != nullptr ? plan.cgroup->version() : 0,
                   .separate_user = plan.attempt.as_nobody,
                   .watches_requests = static_cast<bool>(cell.listener),
                   .setbacks = setbacks});
    }
  } catch (const std::exception& error) {
    if (parent) parent.write(error.what());
  }
  ::_exit(EXIT_SUCCESS);  // Not unwinding: the folders belong to the parent.
}

// In the lease, since another user can be given a folder but must not be given the lock.
std::string make_scratch(const LeasedFolder& lease, bool as_nobody) {
  std::string path = lease.path() + "/work";
  check(::mkdir(path.c_str(), 0700), "make " + path);
  if (as_nobody) {
    check(::chown(path.c_str(), nobody, nobody), "hand over " + path);
    check(::chmod(lease.path().c_str(), 0711), "open up " + lease.path());
  }
  return path;
}

std::string own_children() { return "/proc/self/task/" + std::to_string(::getpid()) + "/children"; }

// With no pid namespace, a supervisor that is killed can leave processes, which come to us.
struct Reaper {
  ~Reaper() {
    while (child != 0) {
      ::waitpid(child, nullptr, 0);
      child = number_after(read_kernel_file(own_children()).value_or(""), "").value_or(0);
      if (child != 0) ::kill(child, SIGKILL);
    }
  }
  pid_t child;
};

}  // namespace

void supervise(const File& socket, const Policy& policy, Attempt attempt, Cgroup* cgroup,
               const std::string& setbacks) {
  const bool has_namespaces = attempt.isolation == Isolation::namespaces;
  // Without this list, nothing that a compiler starts would be measured.
  check(::access(own_children().c_str(), R_OK), "list child processes (CONFIG_PROC_CHILDREN)");
  std::optional<LeasedFolder> lease;
  if (!has_namespaces) lease.emplace(fs::canonical(fs::temp_directory_path()));
  const Plan plan{socket, policy, attempt, cgroup,
                  lease ? make_scratch(*lease, attempt.as_nobody) : private_scratch};

  check(::prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");
  int ends[2];
  check(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends), "make a socket");
  File our_end(ends[0]);
  File its_end(ends[1]);
  // Like fork, but able to make the child the first process of a new pid namespace.
  const auto child = static_cast<pid_t>(
      check(::syscall(SYS_clone, (has_namespaces ? namespace_flags : 0) | SIGCHLD, 0, 0, 0, 0),
            has_namespaces ? "make namespaces" : "make a process"));
  if (child == 0) {
    our_end = {};
    supervisor_main(plan, std::move(its_end), setbacks);
  }
  Reaper reaper{child};
  const File channel = std::move(our_end);  // Closed before the wait, which releases the child.
  its_end = {};
  if (has_namespaces) map_user(child, attempt.as_nobody);
  channel.write("1");
  char failure[1024];
  const ssize_t size = ::read(channel.descriptor(), failure, sizeof failure);
  if (size > 0) throw std::runtime_error(std::string(failure, size));
  if (lease) lease->sweep_abandoned();
  if (cgroup != nullptr) cgroup->folder().sweep_abandoned();
}

}  // namespace sandbox::helper
