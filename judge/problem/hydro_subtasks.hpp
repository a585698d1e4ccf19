// The tests of a problem in Hydro's format, and what each is worth.
#pragma once

#include "judge/base/yaml.hpp"
#include "judge/problem/package.hpp"

namespace judge {

/// A bare number is milliseconds.
Duration read_hydro_time(const Yaml& yaml);
/// A bare number is MiB.
Bytes read_hydro_memory(const Yaml& yaml);

/// As `config` lists them, or else by the files' names. Each starts from `rules`.
void read_subtasks(const Yaml& config, const TestRules& rules, Problem& problem, Package& package);

}  // namespace judge
