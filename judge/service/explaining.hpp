#pragma once

#include "judge/service/judge.hpp"
#include "judge/store/submissions.hpp"

namespace judge {

/// Gives a record that submit() has just made its explanation, and stores that if the record is
/// stored. A failure here leaves the verdict standing, so it is returned in words, and not thrown.
std::optional<std::string> explain_record(Judge& judge, Workshop& workshop, Record& record);

}  // namespace judge
