// Grading again, in steps: choose_for_rejudge(), open_rejudge(), then run_rejudge() or a queue's
// own grading with propose_judging(), then find_rejudge() to preview, and apply or discard.
#pragma once

#include "judge/base/parallel.hpp"
#include "judge/service/json.hpp"
#include "judge/service/judge.hpp"
#include "judge/store/rejudges.hpp"
#include "judge/store/submissions.hpp"

namespace judge {

struct RejudgeChoice {
  HistoryFilter filter;
  std::vector<Id> submissions;  ///< If any, only among these.
  bool only_stale = false;
};

/// Oldest first, and only those with a verdict. Throws BadInput for an unknown submission.
/// To tell which are stale, it builds the tests of their problems.
std::vector<Id> choose_for_rejudge(Judge& judge, Database& database, const RejudgeChoice& choice,
                                   const Progress& progress = no_progress);

/// Grades here what the rejudge still waits for. A problem that is gone or broken gives JE.
void run_rejudge(Judge& judge, Database& database, const Rejudge& rejudge,
                 const Progress& progress = no_progress);

Json json_of(const Rejudge& rejudge);

}  // namespace judge
