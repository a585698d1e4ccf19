// A sorted class as text for the store, and back. Sources and verdicts are not copied, so a class
// that is read back has the verdicts that count then.
#pragma once

#include "judge/classroom/results.hpp"

namespace judge {

/// `submissions` has one for each answer that was found, row by row.
std::string keep_class(const ClassResults& results, const std::vector<Id>& submissions);

/// Each of its submissions must have a verdict. Throws a Refusal if one no longer suits the
/// scoring.
ClassResults recall_class(Database& database, const std::string& kept,
                          std::vector<Problem> problems);

}  // namespace judge
