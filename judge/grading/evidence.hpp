#pragma once

#include "judge/grading/result.hpp"
#include "judge/grading/trial.hpp"

namespace judge {

/// For a trial that failed.
Evidence evidence_of(const Trial& trial, const TestCase& test);

}  // namespace judge
