#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "judge/store/judgings.hpp"
#include "judge/toolchain/source.hpp"

namespace judge {

struct Submission {
  Id id = 0;  ///< 0 if it is not stored.
  std::string student;
  std::string problem;
  std::string problem_path;  ///< Empty for a problem of the course.
  Source source;
  Moment submitted_at;
};

/// A submission and what came of it.
struct Record {
  Submission submission;
  std::optional<Judging> judging;  ///< The one that counts.
  std::vector<Judging> earlier;    ///< Oldest first, without their tests.
  bool stale = false;              ///< The problem's tests have changed since it was judged.
};

/// A line of the history: a record without its source, tests and texts.
struct Summary {
  Id id = 0;
  std::string student;
  std::string problem;
  std::string language;
  Moment submitted_at;
  std::optional<Verdict> verdict;
  int score = 0;
  Duration time{};
  Bytes memory;
  bool stale = false;
};

struct HistoryFilter {
  std::optional<std::string> student;
  std::optional<std::string> problem;
  std::optional<Verdict> verdict;
  std::optional<Moment> since;
  std::optional<std::int64_t> limit;
  std::optional<Id> before;  ///< The last of the page before.
};

struct Standing {
  int attempts = 0;
  int best_score = 0;
  bool solved() const { return best_score == 100; }
};

Id add_submission(Database& database, const Submission& submission);
std::optional<Record> find_record(Database& database, Id submission);

/// Newest first, one at a time, so that a long history takes no memory.
void list_history(Database& database, const HistoryFilter& filter,
                  const std::function<void(const Summary&)>& visit);

/// By slug, for the problems of the course that the student has tried.
std::map<std::string, Standing> standings_of(Database& database, const std::string& student);

}  // namespace judge
