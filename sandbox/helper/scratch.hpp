#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "sandbox/command.hpp"

namespace sandbox::helper {

/// The working folder of a slot's commands, and of the supervisor.
class Scratch {
 public:
  /// `own_file_system` says that the folder is a mount used for nothing else.
  Scratch(std::string path, bool own_file_system);

  const std::string& path() const { return path_; }

  void fill(const Command& command) const;
  /// Whether its files take more than `limit`, or are too many. `running` is a thread of the
  /// command, whose deleted files count too, or 0.
  bool exceeds(Bytes limit, pid_t running) const;

  // Only once the command's processes are dead.
  std::vector<NamedFile> collect(const std::string& pattern) const;
  void clear() const;

 private:
  std::string path_;
  bool own_file_system_;
};

}  // namespace sandbox::helper
