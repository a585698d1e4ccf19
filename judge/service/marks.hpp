#pragma once

#include "judge/service/access.hpp"

namespace judge {

/// An assignment with its grades: every learner's for a teacher, and their own for a learner.
Json show_assignment(const Caller& caller, const Fields& fields);

/// For a teacher. Excel opens it rightly, and takes no name for a formula.
std::string grades_as_csv(const Caller& caller, const Fields& fields);

}  // namespace judge
