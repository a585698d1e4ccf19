// The ways in which a host can run the sandbox, and a judge that runs in one of them.
#pragma once

#include <optional>
#include <ostream>
#include <stdexcept>
#include <vector>

#include "tests/support/installation.hpp"

namespace judge::testing {

struct Mode {
  bool as_root = false;
  sandbox::Isolation isolation = sandbox::Isolation::namespaces;
  bool has_cgroup = false;

  /// Such as `user_landlock_cgroup`.
  std::string name() const;
};

inline std::ostream& operator<<(std::ostream& out, const Mode& mode) { return out << mode.name(); }

std::vector<Mode> all_modes();

/// Why this host or user cannot have the mode, or "". It does not ask the sandbox, whose faults
/// would then pass for the host's.
std::string obstacle_to(const Mode& mode);

/// While it lives, this whole process is in the mode: root becomes an ordinary user if need be.
/// Its installation has one slot, and a cache and a temporary folder of its own.
class InMode {
 public:
  explicit InMode(const Mode& mode);
  InMode(const InMode&) = delete;
  InMode& operator=(const InMode&) = delete;
  ~InMode();

  Installation& installation() { return *installation_; }
  /// The folders and cgroups that its slots hold now.
  int leases() const;

 private:
  void enter_own_cgroup(uid_t owner);

  TemporaryFolder stage_;
  std::optional<std::string> old_temporary_folder_;
  sandbox::CgroupHome cgroup_;
  bool was_root_ = false;
  std::optional<Installation> installation_;
};

}  // namespace judge::testing
