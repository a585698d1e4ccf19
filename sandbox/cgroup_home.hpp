#pragma once

#include "sandbox/policy.hpp"

namespace sandbox {

/// This process's own memory cgroup, if slots can make theirs beneath it. On version 2 that means
/// moving the process into a leaf, so call it before starting any other.
CgroupHome find_cgroup_home();

}  // namespace sandbox
