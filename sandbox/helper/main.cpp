// The helper behind one Slot. It stays small, since a command's memory figure starts from its
// parent's. This process keeps the judge's rights, only to set up and clean up; its confined
// child, the supervisor, runs the commands.
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "sandbox/helper/supervisor.hpp"
#include "sandbox/protocol.hpp"

namespace sandbox::helper {
namespace {

// The kernel may share out the cores by session first, and would then ignore `nice judge`.
void start_session() {
  ::setsid();
  const int niceness = ::nice(0);
  if (niceness <= 0) return;
  const File group(::open("/proc/self/autogroup", O_WRONLY | O_CLOEXEC));
  if (group) ::dprintf(group.descriptor(), "%d", niceness);
}

void shed_inheritance() {
  start_session();
  ::umask(022);
  ::closefrom(helper_socket + 1);
  for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    ::close(standard);
    check(::open("/dev/null", O_RDWR), "open /dev/null");  // Takes the lowest free number.
  }
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
}

// Strongest first.
std::vector<Attempt> attempts_for(const Policy& policy) {
  std::vector<Attempt> attempts;
  for (const Isolation isolation : {Isolation::namespaces, Isolation::landlock}) {
    if (policy.isolation != Isolation::best && policy.isolation != isolation) continue;
    if (::geteuid() == 0) attempts.push_back({isolation, true});
    attempts.push_back({isolation, false});
  }
  return attempts;
}

void serve_slot(const File& socket, const Policy& policy) {
  std::string setbacks;
  const auto note = [&](const char* what, const std::exception& error) {
    const std::string line = std::string(what) + ": " + error.what() + "\n";
    if (!setbacks.ends_with(line)) setbacks += line;
  };
  std::optional<Cgroup> cgroup;
  try {
    if (policy.cgroup_home.version != 0) cgroup.emplace(policy.cgroup_home);
  } catch (const std::exception& error) {
    note("cgroup", error);
  }
  for (const Attempt attempt : attempts_for(policy)) {
    try {
      return supervise(socket, policy, attempt, cgroup ? &*cgroup : nullptr, setbacks);
    } catch (const std::exception& error) {
      note(attempt.isolation == Isolation::namespaces ? "namespaces" : "Landlock", error);
    }
  }
  send(socket,
       Reply{.failure = "programs cannot be confined on this host, so none will be run.\n" +
                        setbacks +
                        "Allow user namespaces (sysctl user.max_user_namespaces; on Ubuntu, "
                        "kernel.apparmor_restrict_unprivileged_userns=0),\nor boot Linux "
                        "5.13 or later with `landlock` in its lsm= list."});
}

}  // namespace
}  // namespace sandbox::helper

int main() {
  using namespace sandbox;
  if (::fcntl(helper_socket, F_SETFD, FD_CLOEXEC) < 0) {
    std::fputs("This program is part of `judge`, which starts it.\n", stderr);
    return 2;
  }
  // abort() would wait for the supervisor to hear of its own signal.
  std::set_terminate([] { ::_exit(EXIT_FAILURE); });
  try {
    helper::shed_inheritance();
    const File socket(helper_socket);
    if (const std::optional<Policy> policy = receive<Policy>(socket)) {
      helper::serve_slot(socket, *policy);
    }
    return EXIT_SUCCESS;
  } catch (const std::exception&) {
    return EXIT_FAILURE;  // The socket is gone, and with it anyone to tell.
  }
}
