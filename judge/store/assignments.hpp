#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/moment.hpp"
#include "judge/problem/verdict.hpp"
#include "judge/store/database.hpp"

namespace judge {

struct Assignment {
  Id id = 0;
  std::string title;
  Words problems;
  Moment opens_at;
  Moment due_at;
  std::string zone;      ///< As `Asia/Shanghai`.
  int late_penalty = 0;  ///< Percent of the score, for each day begun.
  bool counts_last = false;
  bool explanations = true;
  bool editorials = true;
};

struct ScoreOverride {
  Id student = 0;
  std::string problem;
  std::optional<int> score;  ///< None withdraws the override before it.
  std::string reason;
  std::string teacher;
  Moment made_at;
};

/// A submission, as far as a grade depends on it.
struct Try {
  Id id = 0;
  Moment submitted_at;
  std::optional<Verdict> verdict;
  int score = 0;
};

/// Adds it if its id is 0. Returns the id.
Id save_assignment(Database& database, const Assignment& assignment);
void remove_assignment(Database& database, Id id);
/// The soonest due first.
std::vector<Assignment> list_assignments(Database& database);

/// No moment ends the extension.
void set_extension(Database& database, Id assignment, Id student, std::optional<Moment> due_at);
/// By student.
std::map<Id, Moment> extensions_of(Database& database, Id assignment);

void add_override(Database& database, Id assignment, const ScoreOverride& change);
/// Oldest first.
std::vector<ScoreOverride> overrides_of(Database& database, Id assignment);

/// Oldest first.
std::vector<Try> tries_since(Database& database, Id student, const std::string& problem,
                             bool in_course, Moment since);

}  // namespace judge
