#pragma once

#include <optional>
#include <string>

#include "judge/store/database.hpp"

namespace judge {

/// The account of that name, made if need be.
Id student_named(Database& database, const std::string& name);

/// A roster id is the one thing by which work from a course system finds its account. Throws
/// BadInput if another student has it.
void set_roster_id(Database& database, Id student, const std::string& roster_id);
std::optional<Id> student_with_roster_id(Database& database, const std::string& roster_id);

}  // namespace judge
