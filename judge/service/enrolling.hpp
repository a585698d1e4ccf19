// Accounts, for teachers. A new password or token is given back once, and never again.
#pragma once

#include "judge/service/access.hpp"

namespace judge {

Json list_users(const Caller& caller, const Fields& fields);
Json add_user(const Caller& caller, const Fields& fields);
Json reset_user(const Caller& caller, const Fields& fields);
Json revoke_user(const Caller& caller, const Fields& fields);

/// From the CSV file `roster`. Every row is accounted for: `created`, `existing` or `skipped`.
Json import_roster(const Caller& caller, const Fields& fields);

}  // namespace judge
