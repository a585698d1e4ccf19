// Rejudges that the queue grades, behind all new work. For teachers.
#pragma once

#include "judge/service/access.hpp"

namespace judge {

/// Those that are still open, without their submissions.
Json list_open_rejudges(const Caller& caller, const Fields& fields);
/// Of the submission `submission`, or of all that pass the history's filters.
Json queue_rejudge(const Caller& caller, const Fields& fields);
Json preview_rejudge(const Caller& caller, const Fields& fields);
Json accept_rejudge(const Caller& caller, const Fields& fields);
Json abandon_rejudge(const Caller& caller, const Fields& fields);

}  // namespace judge
