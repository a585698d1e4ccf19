// The readers for other judges' formats. Each throws BadSpec for what it cannot read or honour.
#pragma once

#include <optional>

#include "judge/problem/package.hpp"

namespace judge {

/// Whether read_problem() would find a problem there, sound or not. Nothing is unpacked.
bool is_problem(const fs::path& path);

/// Nothing if the problem at `path`, which has no links in it, is in our own format.
std::optional<Problem> read_package(const fs::path& path);

// Each fills in both, given the slug and the root.
void read_icpc(Problem& problem, Package& package);
void read_polygon(Problem& problem, Package& package);
/// Also for a plain folder, which is the same without a config.yaml.
void read_hydro(Problem& problem, Package& package);

}  // namespace judge
