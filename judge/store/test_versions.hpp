// The test set that each problem was last seen to have. A judging from any other is stale.
#pragma once

#include <string>

#include "judge/store/database.hpp"

namespace judge {

/// For the problem that the submission is to. Storing a judging does this too.
void note_test_version(Database& database, Id submission, const std::string& version);

/// For this folder alone: whether judging `j` of submission `s` is stale. A new seed makes it so.
inline const std::string is_stale_sql =
    "EXISTS (SELECT 1 FROM test_versions v WHERE v.problem = s.problem "
    "AND v.problem_path = s.problem_path AND j.test_set != '' "
    "AND (v.version != j.test_set OR v.seed_id < (SELECT max(id) FROM seeds)))";

bool is_stale(Database& database, Id submission);

}  // namespace judge
