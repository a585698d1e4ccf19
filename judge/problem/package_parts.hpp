// Small things that several formats have in common.
#pragma once

#include <optional>
#include <string>

#include "judge/base/yaml.hpp"
#include "judge/problem/package.hpp"

namespace judge {

/// Whether the value is there, and not left empty.
inline bool is_given(const Yaml& yaml) { return yaml && !yaml.is_null(); }

/// An empty document if there is no such file.
Yaml read_optional_yaml(const fs::path& file, const Package& package);
/// "" if there is no such file.
std::string read_optional_text(const fs::path& file, const Package& package);

/// From `.timelimit` or DOMjudge's `domjudge-problem.ini`, which may give the title too. False if
/// neither gives a time limit.
bool read_side_files(Problem& problem, const Package& package);

/// Near enough to read: the maths is the same in both.
std::string markdown_of_tex(std::string text);

/// What one of testlib's own checkers does, by its name, as `wcmp`.
std::optional<Comparison> stock_comparison(const std::string& name);

/// Throws BadSpec unless a program can be told to use a file of that name, or it is empty.
std::string checked_file_name(const std::string& name, const Place& place);

/// Marks the right solution that is likeliest to be quick.
void choose_reference(Problem& problem);

}  // namespace judge
