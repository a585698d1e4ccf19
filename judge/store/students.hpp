#pragma once

#include <string>

#include "judge/store/database.hpp"

namespace judge {

/// The account of that name, made if need be.
Id student_named(Database& database, const std::string& name);

}  // namespace judge
