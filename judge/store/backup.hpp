#pragma once

#include "judge/store/database.hpp"

namespace judge {

/// A copy as of one moment, while others go on writing. `file` must not exist. It appears whole or
/// not at all, and only its owner can read it.
void back_up(Database& database, const fs::path& file);

}  // namespace judge
