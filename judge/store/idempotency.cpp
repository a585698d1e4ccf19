#include "judge/store/idempotency.hpp"

#include "judge/store/query.hpp"

namespace judge {

std::optional<KeyUse> find_key_use(Database& database, Id student, const std::string& key) {
  KeyUse use;
  Query query(database,
              "SELECT request_hash, submission_id FROM idempotency_keys "
              "WHERE student_id = ? AND key = ?");
  if (!query.with(student, key).next(use.request, use.submission)) return std::nullopt;
  return use;
}

void add_key_use(Database& database, Id student, const std::string& key, const KeyUse& use) {
  Query(database, "INSERT INTO idempotency_keys VALUES (?, ?, ?, ?)")
      .execute(student, key, use.request, use.submission);
}

}  // namespace judge
