#pragma once

#include <sys/types.h>

#include <cstdint>

#include "sandbox/units.hpp"

namespace sandbox::helper {

/// Follows a command with ptrace, to see where its stack stood when it crashed. A large array can
/// leap past the end of the stack without touching it, and nothing else tells that from a stray
/// pointer. On a host that forbids ptrace, it sees nothing.
class StackWatch {
 public:
  /// For the child, before exec.
  static void ask_to_be_watched() noexcept;

  explicit StackWatch(pid_t process) : process_(process) {}

  /// A watched process stops at every signal, until this lets it go on.
  void resume_if_stopped();

  /// The size of the stack at its last segmentation fault, if it had one.
  Bytes depth_at_fault() const { return depth_at_fault_; }

 private:
  pid_t process_;
  std::uint64_t top_ = 0;
  Bytes depth_at_fault_;
};

}  // namespace sandbox::helper
