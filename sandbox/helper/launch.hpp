#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include "sandbox/helper/cell.hpp"
#include "sandbox/helper/rlimits.hpp"
#include "sandbox/protocol.hpp"

namespace sandbox::helper {

/// A started command, which leads a process group that none of its processes can leave.
class Process {
 public:
  struct End {
    int status = 0;  ///< As from wait().
    Duration cpu_time{};
    Bytes peak_memory;
  };

  /// Throws if the command could not be started, which is never its own fault.
  Process(const Cell& cell, const Request& request, const Rlimits& rlimits, const File& errors);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  /// Readable once the first process has ended.
  const File& handle() const { return handle_; }

  /// Kills what is left, and waits for all of it.
  End finish() noexcept;

 private:
  pid_t id_ = 0;
  File handle_;
};

}  // namespace sandbox::helper
