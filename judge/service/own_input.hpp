#pragma once

#include "judge/grading/trial.hpp"

namespace judge {

/// Runs what was built as the plain compiler makes it. After a compile error, that is the verdict,
/// and `input` is not called.
Trial run_on_input(const Build& build, const ProblemLimits& limits, sandbox::Slots& slots,
                   const std::function<File()>& input);

}  // namespace judge
