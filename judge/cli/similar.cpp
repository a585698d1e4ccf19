#include <format>

#include "judge/cli/class_options.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/service/class_grading.hpp"
#include "judge/service/class_reports.hpp"
#include "judge/service/json.hpp"

namespace judge::cli {
namespace {

std::vector<Cohort> cohorts_in(const Arguments& arguments, Judge& judge) {
  const std::vector<Problem> problems = problems_in(arguments, judge);
  if (!arguments.has("PATH")) {
    std::vector<Cohort> cohorts;
    cohorts.reserve(problems.size());
    for (const Problem& problem : problems) {
      cohorts.push_back(stored_cohort(judge.database(), problem.slug));
    }
    return cohorts;
  }
  const ClassResults results(problems, hand_ins_in(arguments, judge, names_for(judge, problems)),
                             {});
  for (const Entry& entry : results.entries) {
    if (entry.fate != Entry::Fate::ambiguous && entry.kind != Entry::Kind::unreadable) continue;
    tell("judge: left out " + one_line(entry.path + ": " + entry.reason) + "\n");
  }
  return cohorts_of(results);
}

Json json_of_likenesses(const std::vector<Likeness>& likenesses) {
  Json pairs = Json::array();
  for (const auto& [problem, percent, sides] : likenesses) {
    pairs.push_back({{"problem", problem},
                     {"students", Words{sides[0].student, sides[1].student}},
                     {"percent", percent}});
  }
  return pairs;
}

std::string render_likenesses(const std::vector<Likeness>& likenesses, std::size_t programs) {
  const std::string compared = "Compared " + count_of(programs, "program") + ". ";
  if (likenesses.empty()) return compared + "No two share much uncommon code.\n";
  Table table("rlll");
  table.add_titles({"Shared", "Problem", "Students"});
  for (const auto& [problem, percent, sides] : likenesses) {
    table.add({{std::format("{}%", percent)}, {problem}, {sides[0].student}, {sides[1].student}});
  }
  return table.render() + "\n" + compared + likeness_caution + "\n";
}

Exit find_similar(Judge& judge, const Arguments& arguments) {
  require_safe_output(arguments, "--out", ".html");
  const auto most = arguments.number("--top", 1, 1000).value_or(usual_likenesses);
  std::vector<Source> starters;
  for (const std::string& path : arguments.all("--starter")) {
    starters.push_back(read_source(path, judge.languages()));
  }
  const std::vector<Cohort> cohorts = cohorts_in(arguments, judge);
  const std::vector<Likeness> likenesses = find_likenesses(cohorts, starters, most);
  if (arguments.has("--out")) {
    write_private(arguments.text("--out"), likeness_page(class_templates(judge), likenesses));
  }
  std::size_t programs = 0;
  for (const Cohort& cohort : cohorts) programs += cohort.programs.size();
  print(arguments.has("--json") ? dump(json_of_likenesses(likenesses)) + "\n"
                                : render_likenesses(likenesses, programs));
  return Exit::done;
}

}  // namespace

Command similar_command() {
  return {"similar",
          "List the pairs of students whose programs are most alike",
          {{"PATH", "", "A class's download (default: each student's last stored program)"},
           problems_option,
           {"--starter", "FILE", "Code that was given out, and does not count", Option::any},
           {"--out", "FILE.html", "Write the pairs side by side"},
           {"--top", "N", "At most this many pairs (default: 30)"},
           layout_option,
           assign_option,
           json_option},
          find_similar};
}

}  // namespace judge::cli
