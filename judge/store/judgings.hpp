// Each time that a submission was graded.
#pragma once

#include "judge/base/moment.hpp"
#include "judge/explain/explanation.hpp"
#include "judge/grading/result.hpp"
#include "judge/store/database.hpp"

namespace judge {

struct Judging {
  Id id = 0;
  Moment judged_at;
  Result result;
  std::optional<Explanation> explanation;  ///< Comes after the verdict, if at all.
};

/// It becomes the one that counts. Earlier ones are kept.
Id add_judging(Database& database, Id submission, const Result& result);
/// Its two halves, for this folder alone.
Id store_judging(Database& database, Id submission, const Result& result);
void make_current(Database& database, Id submission, Id judging);

/// Oldest first, without their tests, and without those that a rejudge has only proposed.
std::vector<Judging> judgings_of(Database& database, Id submission);

/// Fills in the judging's tests, with their evidence.
void load_tests(Database& database, Judging& judging);

/// For this folder alone.
void add_excerpts(Database& database, Id judging, int position, const Evidence& evidence);
Evidence load_evidence(Database& database, Id judging, int position, std::string message);

}  // namespace judge
