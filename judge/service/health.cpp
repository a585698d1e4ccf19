#include "judge/service/health.hpp"

#include <functional>

namespace judge {
namespace {

std::vector<Finding> findings_of(const sandbox::Protections& found) {
  const bool has_namespaces = found.isolation == sandbox::Isolation::namespaces;
  std::vector<Finding> findings = {
      {"seccomp", true, "no network, no new processes, no signals to others"},
      {"resource limits", true, "time, memory, output, threads and scratch space"},
      {"namespaces", has_namespaces, "a private view of files and processes",
       has_namespaces ? ""
                      : found.setbacks + "Allow user namespaces. Landlock stands in meanwhile."},
      {"cgroup", found.cgroup_version != 0, "the kernel's own cap on memory",
       found.cgroup_version != 0
           ? ""
           : "Optional. Run under: systemd-run --user --scope -p Delegate=yes"}};
  if (!has_namespaces) findings.push_back({"Landlock", true, "only system files can be read"});
  return findings;
}

// `probe` gives the detail, or throws what is wrong.
Finding try_out(std::string name, const std::function<std::string()>& probe) {
  try {
    return {name, true, probe()};
  } catch (const std::exception& error) {
    return {.name = std::move(name), .fix = error.what()};
  }
}

}  // namespace

Health examine(Judge& judge) {
  Health health;
  std::vector<Finding>& findings = health.findings;
  const auto require = [&](Finding finding) {
    health.can_grade = health.can_grade && finding.ok;
    findings.push_back(std::move(finding));
  };
  require(try_out("data", [&] {
    judge.database();
    return judge.settings().data.string();
  }));
  require(try_out("cache", [&] { return judge.toolchain().cache().folder().string(); }));
  std::vector<Finding> protections;
  require(try_out("sandbox", [&] {
    protections = findings_of(judge.toolchain().slots().protections());
    return count_of(judge.toolchain().slots().size(), "slot");
  }));
  if (protections.empty()) return health;
  findings.insert(findings.end(), protections.begin(), protections.end());

  for (const Language& language : judge.languages().all()) {
    Finding finding = try_out(language.name, [&] {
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
