// A graded class, small enough to hold whole. Tests and texts stay in the store.
#pragma once

#include "judge/classroom/hand_ins.hpp"
#include "judge/store/judgings.hpp"

namespace judge {

enum class Scoring { all_or_nothing, by_tests };

/// `all` or `tests`, in any letter case. Throws BadInput.
Scoring scoring_named(const std::string& name);
/// A sentence that states the rule.
std::string describe(Scoring scoring);
/// Scoring by tests needs a result of which this is false.
bool stopped_early(const Result& result);
/// From 0 to 100.
int score_of(const Result& result, Scoring scoring);

struct Outcome {
  Outcome(Id submission_id, const Judging& judging, Scoring scoring);

  Id submission;
  Verdict verdict;
  int score;
  std::string fault;
  bool stale = false;
  bool wants_explanation;
  std::string mistake;  ///< The explanation's category.
  std::string hint;
};

struct Answer {
  Work work;
  std::optional<Outcome> outcome;

  /// 0 if nothing was handed in. Nothing if a person must look, or the fault is ours.
  std::optional<int> score() const;
  /// The verdict's code, or `missing`, `ambiguous` or `unreadable`.
  std::string status() const;
  /// The work's remarks, after `late` and `stale`.
  Words notes() const;
};

struct ClassRow {
  std::string id;
  std::string name;
  std::string account;  ///< Under which the results are stored.
  bool joined = false;  ///< Whether that was there before, or only stands in.
  std::vector<Answer> answers;

  /// The answer's score, but nothing if no program of the student's was graded at all.
  std::optional<int> score_on(std::size_t problem) const;
  /// The mean of those. Nothing if any is lacking.
  std::optional<double> total() const;
  /// With the id, unless that says no more.
  std::string label() const;
  /// Each after its problem's slug.
  Words notes(const std::vector<Problem>& problems) const;
};

struct ClassResults {
  ClassResults(std::vector<Problem> asked, HandIns hand_ins, Scoring rule);

  std::vector<Problem> problems;
  Scoring scoring;
  Platform platform;
  std::vector<ClassRow> rows;
  std::vector<Entry> entries;
  std::size_t newly_graded = 0;

  std::size_t count(Entry::Fate fate) const;
};

/// With at most two decimals, and none that are needless. Empty for nothing.
std::string points_text(std::optional<double> points);

/// A row for each student, for Excel.
std::string grades_csv(const ClassResults& results);

}  // namespace judge
