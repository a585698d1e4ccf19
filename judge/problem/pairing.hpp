// Finding tests by their files' names alone.
#pragma once

#include <vector>

#include "judge/problem/package.hpp"

namespace judge {

/// Whether it holds an input, other than a sample, where pair_tests() would look.
bool holds_plain_tests(const fs::path& folder);

/// In the order of their numbers. Throws BadSpec for an answer with no input, for an input with no
/// answer if `needs_answers`, and for tests in a folder that may be another problem's.
std::vector<TestSpec> pair_tests(const fs::path& folder, Package& package, bool needs_answers);

}  // namespace judge
