// How the slots of a conversation tell each other of their commands, through a small file each.
#pragma once

#include <unistd.h>

#include "sandbox/file.hpp"

namespace sandbox {

struct Pulse {
  Duration busy{};  ///< Time on a core, or waiting for one.
  bool has_failed = false;
};

inline void write_pulse(const File& file, Pulse pulse) {
  check(::pwrite(file.descriptor(), &pulse, sizeof pulse, 0), "write to another slot");
}

inline Pulse read_pulse(const File& file) {
  Pulse pulse;
  check(::pread(file.descriptor(), &pulse, sizeof pulse, 0), "read from another slot");
  return pulse;
}

}  // namespace sandbox
