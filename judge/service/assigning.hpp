// Assignments. Learners may read those that are open; only teachers change them.
#pragma once

#include "judge/service/access.hpp"

namespace judge {

Json json_of(const Assignment& assignment);

Json list_known_assignments(const Caller& caller, const Fields& fields);
Json create_assignment(const Caller& caller, const Fields& fields);
/// What is not given stays as it is.
Json change_assignment(const Caller& caller, const Fields& fields);
Json delete_assignment(const Caller& caller, const Fields& fields);

/// With no `due_at`, it ends the student's extension.
Json extend_deadline(const Caller& caller, const Fields& fields);
/// With no `score`, it withdraws the override. Either way the `reason` is kept.
Json override_score(const Caller& caller, const Fields& fields);

}  // namespace judge
