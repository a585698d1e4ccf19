// The whole class and the service itself, for teachers.
#pragma once

#include "judge/service/access.hpp"

namespace judge {

/// Learners by problems, a page of learners at a time from the one `after`.
Json show_grid(const Caller& caller, const Fields& fields);
/// Progress by day, and which problems and mistakes stop most learners.
Json show_statistics(const Caller& caller, const Fields& fields);
Json show_queue(const Caller& caller, const Fields& fields);

}  // namespace judge
