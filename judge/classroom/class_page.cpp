#include <algorithm>
#include <format>

#include "judge/classroom/page_parts.hpp"
#include "judge/classroom/pages.hpp"

namespace judge {
namespace {

using Tally = std::map<std::string, int>;

std::vector<std::pair<std::string, int>> commonest_first(const Tally& tally) {
  std::vector<std::pair<std::string, int>> counts(tally.begin(), tally.end());
  std::ranges::stable_sort(counts, [](auto& a, auto& b) { return a.second > b.second; });
  return counts;
}

PageValues problem_values(const ClassResults& results, std::size_t index) {
  constexpr std::size_t most_mistakes = 5;
  Tally statuses;
  Tally mistakes;
  std::map<std::string, std::string> hints;
  for (const ClassRow& row : results.rows) {
    const Answer& answer = row.answers[index];
    ++statuses[answer.status()];
    if (!answer.outcome || answer.outcome->mistake.empty()) continue;
    ++mistakes[answer.outcome->mistake];
    hints[answer.outcome->mistake] = answer.outcome->hint;
  }
  const Problem& problem = results.problems[index];
  PageValues values = {{"slug", problem.slug}, {"title", problem.title.in(Tongue::english)}};
  for (const auto& [status, count] : commonest_first(statuses)) {
    const std::optional<Verdict> verdict = parse_verdict(status);
    values["verdicts"].push_back({{"label", verdict ? name_of(*verdict) : status},
                                  {"tone", tone_of(status)},
                                  {"count", count},
                                  {"most", results.rows.size()}});
  }
  for (const auto& [mistake, count] : commonest_first(mistakes)) {
    if (values["mistakes"].size() == most_mistakes) break;
    values["mistakes"].push_back({{"label", replace_all(replace_all(mistake, "_", " "), "-", " ")},
                                  {"count", count},
                                  {"hint", hints[mistake]}});
  }
  values["has_mistakes"] = !mistakes.empty();
  return values;
}

PageValues spread_values(const std::vector<double>& totals) {
  std::vector<int> counts(11);
  for (const double total : totals) ++counts[static_cast<std::size_t>(total / 10)];
  const int most = std::max(1, *std::ranges::max_element(counts));
  PageValues bars;
  for (int tens = 0; tens <= 10; ++tens) {
    bars.push_back({{"label", tens == 10 ? "100" : std::format("{}+", tens * 10)},
                    {"count", counts[tens]},
                    {"height", 100 * counts[tens] / most}});
  }
  return bars;
}

PageValues row_values(const ClassResults& results, const ClassRow& row) {
  PageValues values = {{"label", row.label()},
                       {"page", feedback_file(row)},
                       {"account", row.joined ? row.account : ""},
                       {"total", points_text(row.total())},
                       {"notes", join(row.notes(results.problems), ". ")}};
  for (const Answer& answer : row.answers) {
    values["answers"].push_back({{"status", answer.status()},
                                 {"tone", tone_of(answer.status())},
                                 {"score", answer.outcome ? points_text(answer.score()) : ""}});
  }
  return values;
}

PageValues entry_values(const ClassResults& results, Entry::Fate fate, const char* title) {
  PageValues listed = PageValues::array();
  for (const Entry& entry : results.entries) {
    if (entry.fate == fate) listed.push_back({{"path", entry.path}, {"reason", entry.reason}});
  }
  return {{"title", title},
          {"count", listed.size()},
          {"open", fate == Entry::Fate::ambiguous && !listed.empty()},
          {"entries", std::move(listed)}};
}

}  // namespace

std::string class_page(const Templates& templates, const ClassResults& results,
                       const std::optional<Gradebook::Filled>& gradebook) {
  PageValues values = {{"heading", "Class report"},
                       {"source", describe(results.platform)},
                       {"made_at", in_local_time(now())},
                       {"scoring", describe(results.scoring)},
                       {"students", results.rows.size()}};
  std::vector<double> totals;
  for (const ClassRow& row : results.rows) {
    values["rows"].push_back(row_values(results, row));
    if (row.total()) totals.push_back(*row.total());
  }
  std::ranges::sort(totals);
  const std::size_t count = totals.size();
  values["median"] =
      count == 0 ? "–" : points_text((totals[(count - 1) / 2] + totals[count / 2]) / 2);
  values["full_marks"] = std::ranges::count(totals, 100);
  values["without_total"] = results.rows.size() - count;
  values["spread"] = spread_values(totals);
  for (std::size_t i = 0; i < results.problems.size(); ++i) {
    values["problems"].push_back(problem_values(results, i));
  }
  values["fates"] = {entry_values(results, Entry::Fate::ambiguous, "Ambiguous"),
                     entry_values(results, Entry::Fate::skipped, "Skipped"),
                     entry_values(results, Entry::Fate::graded, "Graded")};
  if (gradebook) values["gradebook"] = {{"lines", gradebook->summary()}};
  return templates.render("class.html", values);
}

}  // namespace judge
