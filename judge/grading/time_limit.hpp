#pragma once

#include "judge/base/parallel.hpp"
#include "judge/testset/workshop.hpp"

namespace judge {

/// For a package that states no time limit, by its rule. The first call runs its solutions, and the
/// result is kept until they or the tests change. Throws BadInput if none of them is accepted.
Duration derive_time_limit(Workshop& workshop, const Progress& progress = no_progress);

}  // namespace judge
