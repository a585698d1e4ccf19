// Which of a problem's known wrong solutions a program is wrong in just the same way as. Only
// wrong outputs are evidence: unrelated mistakes crash, or run out of time, alike.
#pragma once

#include "judge/explain/fresh_inputs.hpp"
#include "judge/explain/subject.hpp"

namespace judge {

/// Null unless exactly one agrees with it on every small input tried, and enough of them fail.
const Solution* likely_mistake(Subject& subject, FreshInputs& inputs);

/// The same over the whole test set, for a program that is right on small inputs.
const Solution* likely_mistake(Subject& subject, const TestSet& tests, const Test& failed);

}  // namespace judge
