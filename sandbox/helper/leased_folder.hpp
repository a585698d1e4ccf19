#pragma once

#include <string>

#include "sandbox/file.hpp"

namespace sandbox::helper {

/// A folder (or cgroup) that lasts as long as its owner. If the owner is killed, its lock on the
/// folder lapses, and the next owner of one beside it sweeps it away.
class LeasedFolder {
 public:
  explicit LeasedFolder(std::string parent);
  LeasedFolder(const LeasedFolder&) = delete;
  LeasedFolder& operator=(const LeasedFolder&) = delete;
  ~LeasedFolder();

  const std::string& path() const { return path_; }
  void sweep_abandoned() const;

 private:
  std::string parent_;
  std::string path_;
  File lock_;
};

}  // namespace sandbox::helper
