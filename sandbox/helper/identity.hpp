// Whom the supervisor and its commands run as.
#pragma once

#include <sys/types.h>

namespace sandbox::helper {

inline constexpr uid_t nobody = 65534;

/// Takes `id` as user and group. `drop_groups` needs the right to change groups.
void become(uid_t id, bool drop_groups);

/// Gives up every capability, for good, and shields this process from its children.
void drop_privileges();

}  // namespace sandbox::helper
