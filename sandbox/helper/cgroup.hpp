#pragma once

#include "sandbox/file.hpp"
#include "sandbox/helper/leased_folder.hpp"
#include "sandbox/policy.hpp"

namespace sandbox::helper {

/// A slot's memory cgroup: the kernel's own backstop behind the supervisor's measurements. The
/// supervisor lives in it too, so that a run pays nothing to join.
class Cgroup {
 public:
  explicit Cgroup(const CgroupHome& home);

  int version() const { return version_; }
  const LeasedFolder& folder() const { return folder_; }

  void join() const;
  void set_limit(Bytes limit);
  /// Whether the kernel has killed for this cgroup's limit since the last call.
  bool ran_out();
  /// What its memory files and scratch files take, with those of earlier runs that are still open.
  Bytes in_files() const;

 private:
  int version_;
  LeasedFolder folder_;
  // Opened early, since the supervisor gives up the right to open them.
  File members_;
  File limit_file_;
  File limit_with_swap_file_;
  File events_;
  File statistics_;
  Bytes limit_;
  std::int64_t kills_seen_ = 0;
};

}  // namespace sandbox::helper
