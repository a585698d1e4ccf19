#include "judge/cli/class_table.hpp"

#include <format>

#include "judge/cli/terminal.hpp"

namespace judge::cli {
namespace {

Table::Cell answer_cell(const Answer& answer) {
  if (!answer.outcome) return {answer.status(), answer.score() ? Style::faint : Style::yellow};
  return {std::format("{:<3} {:>3}{}{}", answer.status(), points_text(answer.score()),
                      answer.work.late ? " late" : "", answer.outcome->stale ? " stale" : ""),
          style_of(answer.outcome->verdict)};
}

std::string section(const std::string& title, const Words& lines) {
  if (lines.empty()) return "";
  std::string text = styled(Style::bold, title) + "\n";
  for (const std::string& line : lines) text += "  " + one_line(line) + "\n";
  return text + "\n";
}

// What systems and compilers leave is only counted.
Words entry_lines(const ClassResults& results, Entry::Fate fate) {
  Words lines;
  std::size_t junk = 0;
  for (const Entry& entry : results.entries) {
    if (entry.fate != fate) continue;
    if (entry.kind == Entry::Kind::junk) {
      ++junk;
    } else {
      lines.push_back(entry.path + ": " + entry.reason);
    }
  }
  if (junk != 0) {
    lines.push_back(
        std::format("{} left by systems, editors or compilers", count_of(junk, "item")));
  }
  return lines;
}

}  // namespace

std::string render_class_table(const ClassResults& results) {
  Table table("l" + std::string(results.problems.size(), 'l') + "rl");
  Words titles = {"Student"};
  for (const Problem& problem : results.problems) titles.push_back(problem.slug);
  table.add_titles(titles + Words{"Total"});
  for (const ClassRow& row : results.rows) {
    std::vector<Table::Cell> cells = {{row.label()}};
    for (const Answer& answer : row.answers) cells.push_back(answer_cell(answer));
    cells.push_back({row.total() ? points_text(row.total()) : "-"});
    cells.push_back({row.joined ? "as " + row.account : "", Style::faint});
    table.add(std::move(cells));
  }
  return table.render() + "\n";
}

std::string render_class_notes(const ClassResults& results) {
  Words untotalled;
  Words renamed;
  std::size_t programs = 0;
  std::size_t stale = 0;
  for (const ClassRow& row : results.rows) {
    if (!row.total())
      untotalled.push_back(row.label() + ": " + join(row.notes(results.problems), ". "));
    for (const Answer& answer : row.answers) {
      if (!answer.outcome) continue;
      ++programs;
      if (answer.outcome->stale) ++stale;
      for (const std::string& remark : answer.work.remarks)
        renamed.push_back(row.label() + ": " + remark);
    }
  }
  std::string text = section("Skipped", entry_lines(results, Entry::Fate::skipped)) +
                     section("Renamed", renamed) +
                     section("Ambiguous (--assign FILE=PROBLEM chooses a student's file)",
                             entry_lines(results, Entry::Fate::ambiguous)) +
                     section("No total, so look at these", untotalled);
  text += std::format("Read as {}: {} and {}, {} newly graded.\n", describe(results.platform),
                      count_of(results.rows.size(), "student"), count_of(programs, "program"),
                      results.newly_graded);
  if (stale != 0) {
    text += std::format("Older tests gave {}. See `judge rejudge --stale`.\n",
                        count_of(stale, "result"));
  }
  return text + describe(results.scoring) +
         (results.scoring == Scoring::by_tests ? "" : " For partial credit: --scoring tests.") +
         "\nA missing answer scores 0, the total is the mean, and lateness costs nothing.\n";
}

}  // namespace judge::cli
