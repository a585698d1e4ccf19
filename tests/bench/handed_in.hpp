// What a class hands in, for the benchmarks that grade one.
#pragma once

#include <utility>

#include "judge/problem/problem.hpp"

namespace judge::testing {

/// The right programs, and the wrong ones that end by themselves.
std::pair<Words, Words> programs_for(const Problem& problem);

/// The baseline for one source, on the tests that `judge generate` wrote to `tests`.
void grade_bare(const fs::path& source, const fs::path& tests);

}  // namespace judge::testing
