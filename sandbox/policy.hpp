// What a slot's commands may see, and which mechanisms enforce it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace sandbox {

enum class Isolation { best, namespaces, landlock };

struct CgroupHome {
  int version = 0;  ///< 1 or 2; 0 for none.
  std::string path;
};

struct Policy {
  /// Files and folders that commands may read and run. They can write only to their working
  /// folder. /usr/share and /usr/local, where problems get installed, are left out on purpose.
  std::vector<std::string> readable = {
      "/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec",      "/usr/include",
      "/bin",     "/lib",     "/lib64",     "/etc/alternatives", "/etc/ld.so.cache"};
  std::string search_path = "/usr/bin:/bin";  ///< The commands' PATH.
  Isolation isolation = Isolation::best;
  CgroupHome cgroup_home;

  /// Whether commands can read `path`, once links are followed.
  bool exposes(const std::filesystem::path& path) const;
};

/// What a slot found by trying. Seccomp and resource limits are always in force.
struct Protections {
  Isolation isolation = Isolation::best;  ///< Never `best` in a slot that works.
  int landlock_abi = 0;
  int cgroup_version = 0;
  bool separate_user = false;     ///< Commands run as `nobody`, which only root can arrange.
  bool watches_requests = false;  ///< Refused allocations can be told from other crashes.
  std::string setbacks;           ///< Why a stronger set-up failed, a line each.
};

}  // namespace sandbox
