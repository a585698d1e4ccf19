#pragma once

#include <string>

#include "sandbox/helper/cgroup.hpp"
#include "sandbox/policy.hpp"

namespace sandbox::helper {

/// One way of setting up a slot.
struct Attempt {
  Isolation isolation;
  bool as_nobody;
};

/// Starts a confined process that runs the socket's commands, and waits until the caller hangs up.
/// Throws if this host does not allow the attempt; nothing has then been sent on the socket.
void supervise(const File& socket, const Policy& policy, Attempt attempt, Cgroup* cgroup,
               const std::string& setbacks);

}  // namespace sandbox::helper
