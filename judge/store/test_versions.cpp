#include "judge/store/test_versions.hpp"

#include "judge/store/query.hpp"

namespace judge {

void note_test_version(Database& database, Id submission, const std::string& version) {
  if (version.empty()) return;
  database.write([&] {
    Query(database,
          "REPLACE INTO test_versions SELECT problem, problem_path, ?, (SELECT max(id) FROM seeds) "
          "FROM submissions WHERE id = ?")
        .execute(version, submission);
  });
}

bool is_stale(Database& database, Id submission) {
  return Query(database,
               "SELECT 1 FROM submissions s JOIN judgings j ON j.id = s.judging_id "
               "WHERE s.id = ? AND " +
                   is_stale_sql)
      .with(submission)
      .next();
}

}  // namespace judge
