#include "judge/classroom/results.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "judge/base/csv.hpp"

namespace judge {

Scoring scoring_named(const std::string& name) {
  if (lower_case(name) == "all") return Scoring::all_or_nothing;
  if (lower_case(name) == "tests") return Scoring::by_tests;
  throw BadInput("the scoring must be `all` or `tests`");
}

std::string describe(Scoring scoring) {
  return scoring == Scoring::by_tests
             ? "Each problem scores the share of its tests passed."
             : "Each problem scores all or nothing, unless it has weighted groups of tests.";
}

bool stopped_early(const Result& result) {
  return !result.tests.empty() && result.tests.size() < result.test_count;
}

int score_of(const Result& result, Scoring scoring) {
  if (scoring == Scoring::all_or_nothing || result.tests.empty()) return result.score;
  const auto passed = std::ranges::count_if(
      result.tests, [](auto& test) { return test.verdict == Verdict::accepted; });
  return static_cast<int>(100 * passed / result.test_count);
}

Outcome::Outcome(Id submission_id, const Judging& judging, Scoring scoring)
    : submission(submission_id),
      verdict(judging.result.verdict),
      score(score_of(judging.result, scoring)),
      fault(judging.result.fault),
      wants_explanation(!judging.explanation && verdict != Verdict::accepted &&
                        verdict != Verdict::judge_error) {
  if (!judging.explanation) return;
  mistake = judging.explanation->category();
  hint = judging.explanation->hint.in(Tongue::english);
}

std::optional<int> Answer::score() const {
  if (work.state == Work::State::missing) return 0;
  if (!outcome || outcome->verdict == Verdict::judge_error) return std::nullopt;
  return outcome->score;
}

std::string Answer::status() const {
  if (outcome) return code_of(outcome->verdict);
  if (work.state == Work::State::ambiguous) return "ambiguous";
  return work.state == Work::State::missing ? "missing" : "unreadable";
}

Words Answer::notes() const {
  Words notes;
  if (work.late) notes.push_back("late");
  if (outcome && outcome->stale) notes.push_back("stale");
  if (outcome && !outcome->fault.empty()) notes.push_back(outcome->fault);
  return notes + work.remarks;
}

std::optional<int> ClassRow::score_on(std::size_t problem) const {
  const bool any_graded =
      std::ranges::any_of(answers, [](const Answer& answer) { return answer.outcome.has_value(); });
  return any_graded ? answers[problem].score() : std::nullopt;
}

std::optional<double> ClassRow::total() const {
  double sum = 0;
  for (std::size_t problem = 0; problem < answers.size(); ++problem) {
    if (!score_on(problem)) return std::nullopt;
    sum += *score_on(problem);
  }
  return sum / answers.size();
}

std::string ClassRow::label() const {
  return lower_case(name) == lower_case(id) ? name : name + " (" + id + ")";
}

Words ClassRow::notes(const std::vector<Problem>& problems) const {
  Words all;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    const std::string own = join(answers[i].notes(), "; ");
    if (!own.empty()) all.push_back(problems[i].slug + ": " + own);
  }
  if (std::ranges::all_of(answers, [](const Answer& answer) {
        return answer.work.state == Work::State::missing;
      })) {
    all.push_back("no program was found among their files");
  }
  return all;
}

ClassResults::ClassResults(std::vector<Problem> asked, HandIns hand_ins, Scoring rule)
    : problems(std::move(asked)),
      scoring(rule),
      platform(hand_ins.platform),
      entries(std::move(hand_ins.entries)) {
  for (Member& member : hand_ins.members) {
    rows.push_back({.id = member.id, .name = member.name});
    for (Work& work : member.works) rows.back().answers.push_back({std::move(work)});
  }
}

std::size_t ClassResults::count(Entry::Fate fate) const {
  return std::ranges::count_if(entries, [&](const Entry& entry) { return entry.fate == fate; });
}

std::string points_text(std::optional<double> points) {
  return points ? std::format("{}", std::round(*points * 100) / 100) : "";
}

std::string grades_csv(const ClassResults& results) {
  Words titles = {"Student", "Student ID"};
  for (const Problem& problem : results.problems) {
    titles.insert(titles.end(), {problem.slug, problem.slug + " verdict"});
  }
  const char* total =
      results.scoring == Scoring::by_tests ? "Total (by tests passed)" : "Total (all or nothing)";
  std::string text(byte_order_mark);
  text += csv_row(titles + Words{total, "Account", "Notes"});
  for (const ClassRow& row : results.rows) {
    Words cells = {row.name, row.id};
    for (std::size_t i = 0; i < row.answers.size(); ++i) {
      cells.insert(cells.end(), {points_text(row.score_on(i)), row.answers[i].status()});
    }
    text += csv_row(cells + Words{points_text(row.total()), row.account,
                                  join(row.notes(results.problems), ". ")});
  }
  return text;
}

}  // namespace judge
