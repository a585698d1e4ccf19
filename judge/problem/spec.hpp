// The reader for our own problem.yaml; docs/spec.md is its reference.
#pragma once

#include "judge/base/yaml.hpp"
#include "judge/problem/problem.hpp"

namespace judge {

inline constexpr const char* spec_name = "problem.yaml";

/// `path` is the spec or its folder, or a package in another format. Throws BadSpec with every
/// fault.
Problem read_problem(const fs::path& path);

/// Plain text, or `{en: ..., zh: ...}`.
Localised read_localised(const Yaml& yaml);

}  // namespace judge
