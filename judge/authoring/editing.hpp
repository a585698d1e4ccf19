// The two things that write into a setter's folder.
#pragma once

#include <vector>

#include "judge/problem/problem.hpp"

namespace judge {

/// Copies the files of `model`. Throws BadInput unless `folder` is new or empty.
void start_problem(const fs::path& folder, const fs::path& model);

/// Lists each input as a test, ahead of the generated ones, and returns their names. The rest of
/// the spec stays as it is. Throws BadInput, with nothing changed, if its layout prevents that.
Words add_tests(const Problem& problem, const std::vector<File>& inputs);

}  // namespace judge
