#pragma once

#include "judge/grading/trial.hpp"

namespace judge {

/// Runs what was built as the plain compiler makes it, with the problem's limits and file names.
/// After a compile error, that is the verdict, and `input` is not called.
Trial run_on_input(const Build& build, const Problem& problem, sandbox::Slots& slots,
                   const std::function<File()>& input);

}  // namespace judge
