// The rules about a problem's own files and tests. docs/setters.md describes each.
#pragma once

#include <ctime>

#include "judge/authoring/inspection.hpp"

namespace judge {

void check_statement(Inspection& inspection);
/// Warns of each missing part that leaves some rule with nothing to check.
void check_coverage(Inspection& inspection);
void check_samples(Inspection& inspection, const Examples& tests);
/// The validator and the checker must both turn down rubbish.
void check_strictness(Inspection& inspection, const Example& test);
void check_bounds(Inspection& inspection, const Examples& tests);
void check_tolerance(Inspection& inspection, const Examples& tests);
/// `tests` were built from `secret`, no later than `built_at`.
void check_repeatable(Inspection& inspection, const Examples& tests, const std::string& secret,
                      std::time_t built_at);

}  // namespace judge
