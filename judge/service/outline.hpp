#pragma once

#include "judge/base/cache.hpp"
#include "judge/problem/course.hpp"

namespace judge {

/// The chapters, with at least each problem's slug, aliases and title. They are kept in the cache,
/// since parsing the specs takes several times as long as the rest of a command.
std::vector<Chapter> outline_of(const Course& course, const Cache& cache);

}  // namespace judge
