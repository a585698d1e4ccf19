// The secret from which this installation's hidden tests are generated.
#pragma once

#include <string>

#include "judge/store/database.hpp"

namespace judge {

/// Without the spaces around it, which pasting adds. Throws BadInput unless it is short text.
std::string checked_seed(const std::string& text);

/// A random one is made on first use.
std::string current_seed(Database& database);
void set_seed(Database& database, const std::string& secret);
/// Every one that has been in force, the current one first.
Words all_seeds(Database& database);

}  // namespace judge
