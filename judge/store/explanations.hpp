#pragma once

#include <optional>

#include "judge/explain/explanation.hpp"
#include "judge/store/database.hpp"

namespace judge {

/// A judging has at most one; if it has one already, that stays.
void add_explanation(Database& database, Id judging, const Explanation& explanation);
std::optional<Explanation> find_explanation(Database& database, Id judging);

}  // namespace judge
