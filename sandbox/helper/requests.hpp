#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include "sandbox/file.hpp"

namespace sandbox::helper {

/// Hears the calls that the slot's filter reports during one run. They are evidence that a program
/// cannot forge by what it prints, and never a decision on access: the kernel still makes those.
class Requests {
 public:
  Requests(File listener, pid_t process, rlim_t address_space);

  /// Handles one waiting call.
  void answer();

  /// Notes whether `executable` holds more static data than the kernel would map.
  void consider_static_data(const File& executable);

  bool allocation_refused() const { return allocation_refused_; }
  /// Whether a SIGKILL can only have come from outside the sandbox.
  bool cannot_have_killed_itself() const { return listener_ && !killed_itself_; }

 private:
  void consider_mapping(std::uint64_t size, bool needs_backing);
  void consider_signal(int signal);

  File listener_;
  pid_t process_;
  rlim_t address_space_;
  bool allocation_refused_ = false;
  bool killed_itself_ = false;
};

}  // namespace sandbox::helper
