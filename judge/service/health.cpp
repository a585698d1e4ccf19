#include "judge/service/health.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <functional>

namespace judge {
namespace {

using sandbox::Isolation;
using sandbox::Protections;

// What the sandbox met when it tried `mechanism`, and then `advice`.
std::string after_setbacks(const Protections& found, const std::string& mechanism,
                           const std::string& advice) {
  std::string text;
  for (const std::string& line : split_lines(found.setbacks)) {
    if (line.starts_with(mechanism + ": ")) text += line.substr(mechanism.size() + 2) + "\n";
  }
  return text + advice;
}

std::string namespaces_fix(const Protections& found, const Settings& settings) {
  if (settings.isolation == Isolation::landlock) return "Unset JUDGE_SANDBOX.";
  return after_setbacks(found, "namespaces",
                        "Optional, since Landlock stands in. As root: sysctl "
                        "user.max_user_namespaces=10000;\non Ubuntu, also sysctl "
                        "kernel.apparmor_restrict_unprivileged_userns=0. Docker refuses them.");
}

std::string cgroup_fix(const Protections& found, const Settings& settings) {
  if (!settings.use_cgroup) return "Unset JUDGE_CGROUP.";
  return after_setbacks(found, "cgroup",
                        "Optional: memory is checked every 10 ms without it. To have one, run\n"
                        "systemd-run --user --scope -p Delegate=yes judge ...");
}

std::string user_fix(const Protections& found) {
  if (::geteuid() != 0) return "Optional: only root can arrange it.";
  return after_setbacks(found, found.isolation == Isolation::namespaces ? "namespaces" : "Landlock",
                        "They run as root, with no capabilities. Run judge as an ordinary user.");
}

bool has_room_for_stacks() {
  rlimit stack{};
  return ::getrlimit(RLIMIT_STACK, &stack) == 0 &&
         stack.rlim_max >= static_cast<rlim_t>(gib(2).count);
}

std::vector<HostCheck> findings_of(const Protections& found, const Settings& settings) {
  const bool has_namespaces = found.isolation == Isolation::namespaces;
  const std::string version = std::to_string(found.cgroup_version);
  std::vector<HostCheck> findings = {
      {"seccomp", true, "no network, no new processes, no signals to others"},
      {"resource limits", true, "time, memory, output, threads and scratch space"},
      {"namespaces", has_namespaces, "only system files exist, and no other process",
       namespaces_fix(found, settings)},
      {"Landlock", !has_namespaces,
       has_namespaces
           ? "not needed where there are namespaces"
           : "only system files can be read (ABI " + std::to_string(found.landlock_abi) + ")"},
      {"separate user", found.separate_user, "programs run as nobody", user_fix(found)},
      {"cgroup", found.cgroup_version != 0,
       "the kernel's own cap on memory" + (version == "0" ? "" : " (version " + version + ")"),
       cgroup_fix(found, settings)},
      {"refused allocations", found.watches_requests, "told from other crashes, and judged MLE",
       "A crash after a failed malloc is RE here: the host holds the only seccomp listener.\n"
       "In WSL2, turn off mirrored networking."},
      {"deep stacks", has_room_for_stacks(), "a stack may use the whole memory limit",
       "Start judge from a shell in which `ulimit -Hs` is unlimited."}};
  for (HostCheck& finding : findings) {
    if (finding.ok) finding.fix.clear();
  }
  return findings;
}

// `probe` gives the detail, or throws what is wrong.
HostCheck try_out(std::string name, const std::function<std::string()>& probe) {
  try {
    return {name, true, probe()};
  } catch (const std::exception& error) {
    return {.name = std::move(name), .fix = error.what()};
  }
}

}  // namespace

Health examine(Judge& judge) {
  Health health;
  std::vector<HostCheck>& findings = health.findings;
  const auto require = [&](HostCheck finding) {
    health.can_grade = health.can_grade && finding.ok;
    findings.push_back(std::move(finding));
  };
  require(try_out("data", [&] {
    judge.database();
    return judge.settings().data.string();
  }));
  require(try_out("cache", [&] { return judge.toolchain().cache().folder().string(); }));
  std::vector<HostCheck> protections;
  require(try_out("sandbox", [&] {
    protections = findings_of(judge.toolchain().slots().protections(), judge.settings());
    return count_of(judge.toolchain().slots().size(), "slot");
  }));
  if (protections.empty()) {
    if (judge.settings().isolation != Isolation::best) {
      findings.back().fix += "\nOr unset JUDGE_SANDBOX, which allows only one way.";
    }
    return health;
  }
  findings.insert(findings.end(), protections.begin(), protections.end());

  for (const Language& language : judge.languages().all()) {
    HostCheck finding = try_out(language.name, [&] {
      const Compiler compiler =
          judge.toolchain().compiler_for({language.id, language.default_standard()});
      compiler.require_working();
      return compiler.description();
    });
    // Generators and reference solutions are written in C++.
    language.id == "cpp" ? require(std::move(finding)) : findings.push_back(std::move(finding));
  }
  return health;
}

}  // namespace judge
