// What this process and its descendants hold, from /proc.
#pragma once

#include <sys/types.h>

#include <functional>
#include <ostream>
#include <vector>

#include "judge/base/units.hpp"

namespace judge::testing {

struct Census {
  int processes = 0;
  int descriptors = 0;
  int mounts = 0;

  bool operator==(const Census&) const = default;
};

std::ostream& operator<<(std::ostream& out, const Census& census);

Census take_census();
Bytes resident_in_all();

/// Parents before their children.
std::vector<pid_t> descendants_of(pid_t process);
/// `R`, `S`, `T` and so on; `Z` also for a process that has gone.
char state_of(pid_t process);
bool runs_a_submission(pid_t process);

/// Whether `fact` comes true within a generous time.
bool eventually(const std::function<bool()>& fact);

}  // namespace judge::testing
