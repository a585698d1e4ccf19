#pragma once

#include <sys/types.h>

#include "sandbox/units.hpp"

namespace sandbox::helper {

/// What a live process and its descendants use now, from /proc. Times come in steps of 10 ms.
struct Usage {
  Duration cpu_time{};
  Duration waited_for_core{};
  Bytes resident;  ///< With what has been swapped out.
  Bytes page_tables;
  Bytes stack;
  Bytes reserved;
  int tasks = 0;
  pid_t live_task = 0;        ///< Of the first process, whose first thread may have exited.
  bool wants_a_core = false;  ///< Some task is running, or ready to.
};

Usage measure(pid_t process);

}  // namespace sandbox::helper
