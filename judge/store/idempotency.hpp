// What each student's idempotency keys were first used for.
#pragma once

#include <optional>
#include <string>

#include "judge/base/hash.hpp"
#include "judge/store/database.hpp"

namespace judge {

struct KeyUse {
  Hash request;
  Id submission = 0;
};

std::optional<KeyUse> find_key_use(Database& database, Id student, const std::string& key);
void add_key_use(Database& database, Id student, const std::string& key, const KeyUse& use);

}  // namespace judge
