#pragma once

#include <cstdint>
#include <vector>

#include "sandbox/command.hpp"
#include "sandbox/policy.hpp"

namespace sandbox::helper {

/// Isolation without namespaces: commands see the host's paths but can open only those allowed.
/// Seccomp refuses what Landlock does not cover, such as chmod, sockets and signals to others.
class Landlock {
 public:
  /// Throws if the kernel has no Landlock.
  Landlock(const Policy& policy, const std::string& scratch);

  int abi() const { return abi_; }

  /// For the child, just before exec. False, with errno set, on failure.
  bool confine(const Command& command) const noexcept;

 private:
  struct Rule {
    File place;
    std::uint64_t access;
  };

  int abi_;
  std::uint64_t handled_;
  std::vector<Rule> rules_;
};

}  // namespace sandbox::helper
