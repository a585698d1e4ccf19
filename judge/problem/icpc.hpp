// The parts of the reader for ICPC packages.
#pragma once

#include <vector>

#include "judge/base/yaml.hpp"
#include "judge/problem/package.hpp"

namespace judge {

/// What problem.yaml says that the other parts need.
struct IcpcSettings {
  bool is_legacy = true;
  bool is_scored = false;
  bool checker_scores = false;
  Words checker_arguments;  ///< Before each group's own.
};

/// A folder under data/, with its settings.
struct DataFolder {
  std::string name;  ///< From data/, as `secret/large`.
  Yaml settings;
  bool has_settings = false;
  const DataFolder* parent = nullptr;
  /// Its tests, at any depth, are those from `begin` to before `end`.
  std::size_t begin = 0;
  std::size_t end = 0;

  /// From the nearest folder that sets it.
  Yaml inherited(std::string_view key) const;
};

void read_icpc_tests(const IcpcSettings& settings, Problem& problem, Package& package);
/// `folders` are those that hold tests, parents first.
void read_icpc_groups(const std::vector<const DataFolder*>& folders, const IcpcSettings& settings,
                      Problem& problem);
void read_icpc_solutions(const IcpcSettings& settings, Problem& problem, Package& package);

/// The format calls them errors, but real packages have them. `known_keys` are separated by spaces.
void warn_of_unknown_keys(const Yaml& map, const char* known_keys, Package& package);

/// The files and folders there that may be programs. Links are checked by whoever reads one.
std::vector<fs::path> programs_in(const fs::path& folder);

}  // namespace judge
