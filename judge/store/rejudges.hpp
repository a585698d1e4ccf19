// A rejudge is a list of submissions whose new judgings are proposed, and count only once applied.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/store/judgings.hpp"

namespace judge {

struct Mark {
  Verdict verdict = Verdict::judge_error;
  int score = 0;

  bool operator==(const Mark&) const = default;
};

struct RejudgeItem {
  Id submission = 0;
  std::string student;
  std::string problem;
  Mark before;
  std::optional<Mark> after;  ///< Nothing while it waits.
  std::string fault;          ///< For a new JE.
  /// Another judging has come to count since the rejudge began, and will stay.
  bool overtaken = false;

  /// A failure of ours never replaces a verdict.
  bool applies() const { return after && after->verdict != Verdict::judge_error && !overtaken; }
  bool changes() const { return applies() && *after != before; }
};

struct Rejudge {
  Id id = 0;
  Moment started_at;
  std::string state;  ///< `open`, `applied` or `discarded`.
  std::vector<RejudgeItem> items;

  bool is_open() const { return state == "open"; }
  /// The submissions that are yet to be graded.
  std::vector<Id> waiting() const;
};

/// Of those of the submissions that have a verdict.
Id open_rejudge(Database& database, const std::vector<Id>& submissions);
std::optional<Rejudge> find_rejudge(Database& database, Id rejudge);
/// Oldest first.
std::vector<Id> open_rejudges(Database& database);

/// Stores a judging that does not count yet, and returns its id. Nothing is stored if the rejudge
/// is closed or has one for the submission already, so a job may safely be done twice.
std::optional<Id> propose_judging(Database& database, Id rejudge, Id submission,
                                  const Result& result);

/// Both close it, and throw BadInput if it is not open. Applying is all or nothing, keeps the old
/// judgings, and is refused while any submission waits.
Rejudge apply_rejudge(Database& database, Id rejudge);
Rejudge discard_rejudge(Database& database, Id rejudge);

}  // namespace judge
