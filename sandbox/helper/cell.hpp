#pragma once

#include <optional>

#include "sandbox/helper/cgroup.hpp"
#include "sandbox/helper/landlock.hpp"
#include "sandbox/helper/scratch.hpp"

namespace sandbox::helper {

/// All that a supervisor sets up once and uses for every run.
struct Cell {
  File socket;
  Scratch scratch;
  std::optional<Landlock> landlock;  ///< Present if there are no namespaces.
  Cgroup* cgroup = nullptr;
  File listener;
  std::string search_path;
};

}  // namespace sandbox::helper
