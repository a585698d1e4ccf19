#pragma once

#include <sys/resource.h>

#include <array>

#include "sandbox/command.hpp"

namespace sandbox::helper {

/// A command's resource limits. Each lies a little beyond the limit that the supervisor enforces,
/// and holds if the supervisor is slow. None is above what the host allows us.
class Rlimits {
 public:
  /// `other_tasks` is how many the kernel counts against this user already.
  Rlimits(const Limits& limits, int other_tasks);

  /// For the child. False, with errno set, on failure.
  bool apply() const noexcept;

  /// The most address space that the command can reserve.
  rlim_t address_space() const { return value_of(RLIMIT_AS); }
  Bytes largest_file() const { return largest_file_; }
  /// Whether the host's own hard limit on stacks is below the memory limit.
  bool stack_is_short() const {
    return value_of(RLIMIT_STACK) < static_cast<rlim_t>(memory_.count);
  }
  /// Which other limit of the host's is too low for the command, or null.
  const char* shortfall() const;

 private:
  struct Entry {
    int resource;
    rlim_t value;
  };

  rlim_t value_of(int resource) const;

  Bytes memory_;
  Bytes largest_file_;
  std::array<Entry, 9> entries_{};
};

}  // namespace sandbox::helper
