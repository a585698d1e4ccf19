#pragma once

#include <vector>

namespace judge {

/// The SQL that leads from each version of judge.db to the next. Released steps never change.
const std::vector<const char*>& schema_migrations();

}  // namespace judge
