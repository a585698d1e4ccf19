// Isolation by namespaces: a private, read-only file system, and no other process or network.
#pragma once

#include <sched.h>
#include <sys/types.h>

#include "sandbox/policy.hpp"

namespace sandbox::helper {

inline constexpr int namespace_flags =
    CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNS | CLONE_NEWNET | CLONE_NEWIPC;

/// The working folder inside.
inline constexpr const char* private_scratch = "/tmp";

/// Called outside, for a child cloned with `namespace_flags`.
void map_user(pid_t child, bool as_nobody);

/// Called by that child, once it is mapped.
void enter_private_root(const Policy& policy, bool as_nobody);

}  // namespace sandbox::helper
