#pragma once

#include "judge/base/files.hpp"
#include "sandbox/policy.hpp"

namespace judge {

/// Where things are and how to run them. docs/commands.md lists the variables.
struct Settings {
  /// For a `judge` whose own files are in the folder `installed`.
  static Settings from_environment(const fs::path& installed);

  fs::path installed;
  fs::path data;
  fs::path cache;
  fs::path problems;
  sandbox::Isolation isolation = sandbox::Isolation::best;
  bool use_cgroup = true;
  int slots = 0;  ///< 0 for one per physical core.

  fs::path share() const { return installed / "share"; }
};

/// The name of whoever runs this process.
std::string login_name();

}  // namespace judge
