#include <format>

#include "judge/cli/commands.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/service/outline.hpp"
#include "judge/service/shapes.hpp"

namespace judge::cli {
namespace {

Table::Cell describe_standing(const Standing& standing) {
  if (standing.solved()) return {"solved", Style::green};
  if (standing.attempts == 0) return {};
  return {count_of(standing.attempts, "attempt") +
              (standing.best_score > 0 ? std::format(", best {}", standing.best_score) : ""),
          Style::yellow};
}

Exit list_course(Judge& judge, const Arguments& arguments) {
  const Tongue tongue = tongue_in(arguments);
  std::map<std::string, Standing> standings = standings_of(judge.database(), student_in(arguments));
  Json problems = Json::array();
  Table table("lrll");
  int solved = 0;
  for (const Chapter& chapter : outline_of(judge.course(), Cache(judge.settings().cache))) {
    table.add_heading(chapter.title.in(tongue));
    for (const Problem& problem : chapter.problems) {
      const Standing& standing = standings[problem.slug];
      solved += standing.solved() ? 1 : 0;
      table.add({{problem.slug},
                 {join(problem.aliases, " "), Style::faint},
                 {problem.title.in(tongue)},
                 describe_standing(standing)});
      problems.push_back(json_of_listing(problem, chapter, standing, tongue));
    }
  }
  print_line(arguments.has("--json") ? dump(problems)
                                     : std::format("{}\nSolved {} of {}.", table.render("  "),
                                                   solved, problems.size()));
  return Exit::done;
}

}  // namespace

Command list_command() {
  return {"list",
          "List the course by chapter, with your progress",
          {student_option, tongue_option, json_option},
          list_course};
}

}  // namespace judge::cli
