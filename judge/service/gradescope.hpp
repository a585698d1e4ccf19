// Gradescope's results.json.
#pragma once

#include "judge/service/json.hpp"

namespace judge {

/// Of a graded record without secrets, out of `points`. The score is by tests passed if
/// `by_tests`, and otherwise the result's own. After JE there is none, so that Gradescope reports a
/// failure of the autograder, and no zero.
Json gradescope_results(const Record& record, double points, bool by_tests,
                        const std::string& report);

/// For a submission that could not be read, and may be handed in again.
Json gradescope_refusal(const std::string& reason);

}  // namespace judge
