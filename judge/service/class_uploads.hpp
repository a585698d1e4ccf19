// A class's download, uploaded by a teacher and graded by the queue.
#pragma once

#include "judge/classroom/problem_names.hpp"
#include "judge/service/access.hpp"
#include "judge/store/uploads.hpp"

namespace judge {

/// Takes the files `download` and `gradebook`, and the choices of `judge class`. Returns once every
/// new program and its job are on the disk; a refusal stores nothing.
Json upload_class(const Caller& caller, const Fields& fields);

/// The newest hundred.
Json list_uploads(const Caller& caller, const Fields& fields);
Json show_upload(const Caller& caller, const Fields& fields);
/// Its submissions stay in the history.
Json delete_upload(const Caller& caller, const Fields& fields);

/// The one that `fields` names. Throws a Refusal if there is none, or the caller is no teacher.
Upload upload_in(const Caller& caller, const Fields& fields);

/// With the rest of the offer as the problems not asked for.
ProblemNames names_among(const Offer& offer, const std::vector<Problem>& asked);

}  // namespace judge
