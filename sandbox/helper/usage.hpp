#pragma once

#include <sys/types.h>

#include "sandbox/units.hpp"

namespace sandbox::helper {

/// What a live process and its descendants use now, from /proc. Times come in steps of 10 ms.
struct Usage {
  Duration cpu_time{};
  Duration waited_for_core{};
  Bytes resident;
  Bytes stack;
  Bytes reserved;
  int tasks = 0;
};

Usage measure(pid_t process);

}  // namespace sandbox::helper
