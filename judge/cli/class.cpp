#include <cstdio>

#include "judge/cli/class_options.hpp"
#include "judge/cli/class_table.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/service/class_grading.hpp"
#include "judge/service/class_members.hpp"
#include "judge/service/class_reports.hpp"
#include "judge/service/json.hpp"
#include "judge/service/secrecy.hpp"

namespace judge::cli {
namespace {

const Option account_option = {"--account", "ID=NAME",
                               "Store the work of that id under this account", Option::any};

std::optional<Gradebook> gradebook_in(const Arguments& arguments, const ProblemNames& names) {
  const std::optional<std::string> file = arguments.find("--gradebook");
  if (!file && arguments.has("--column")) throw BadInput("--column needs --gradebook");
  if (!file) return std::nullopt;
  if (!arguments.has("--out")) throw BadInput("--gradebook needs --out, for the filled-in copy");
  return Gradebook(read_bytes(*file, largest_csv), *file, names, arguments.text("--column"));
}

void print_class_json(Database& database, const ClassResults& results) {
  const char* separator = "";
  print("[");
  for (const ClassRow& row : results.rows) {
    for (const Answer& answer : row.answers) {
      if (!answer.outcome) continue;
      Json json =
          json_of(without_secrets(find_record(database, answer.outcome->submission).value()));
      json["score"] = answer.outcome->score;
      json["name"] = row.name;
      json["download_id"] = row.id;
      json["paths"] = answer.work.paths;
      json["late"] = answer.work.late;
      print(std::exchange(separator, ",") + ("\n" + dump(json, false)));
    }
  }
  print("\n]\n");
}

Exit exit_for_class(const ClassResults& results) {
  for (const ClassRow& row : results.rows) {
    for (const Answer& answer : row.answers) {
      if (answer.outcome && answer.outcome->verdict == Verdict::judge_error) return Exit::our_fault;
    }
  }
  return Exit::done;
}

Exit grade_class(Judge& judge, const Arguments& arguments) {
  const std::vector<Problem> problems = problems_in(arguments, judge);
  const ProblemNames names = names_for(judge, problems);
  const std::optional<Gradebook> gradebook = gradebook_in(arguments, names);
  ClassResults results(problems, hand_ins_in(arguments, judge, names),
                       scoring_named(arguments.find("--scoring").value_or("all")));
  require_safe_report(arguments);
  require_safe_output(arguments, "--out", ".csv");
  if (gradebook) gradebook->require_overlap(results);

  ProgressBar bar;
  ClassGrading grading(judge, judge.database(), results, bar.reporter());
  enrol_class(judge.database(), results, gradebook,
              read_pairs(arguments.all("--account"), account_option.value));
  grading.grade_answers();
  bar.wipe();

  const bool as_json = arguments.has("--json");
  const auto say = as_json ? tell : print;
  const auto filled = gradebook ? std::optional(gradebook->fill(results)) : std::nullopt;
  if (arguments.has("--out")) {
    write_private(arguments.text("--out"), filled ? filled->bytes : grades_csv(results));
  }
  say((as_json ? "" : render_class_table(results)) + render_class_notes(results));
  if (filled) say("\n" + printable(join(filled->summary(), "\n")) + "\n");
  if (arguments.has("--out")) say("Wrote " + one_line(arguments.text("--out")) + "\n");
  std::fflush(stdout);

  const auto failure = arguments.has("--no-explain") ? std::nullopt : grading.explain_failures();
  bar.wipe();
  if (failure)
    tell("judge: a verdict stands, but has no explanation: " + one_line(*failure) + "\n");
  if (const std::optional<fs::path> folder = arguments.find("--report")) {
    write_class_reports(judge, judge.database(), results, filled, *folder);
    say("Wrote " + one_line((*folder / "index.html").string()) + ", and a page for each student\n");
  }
  if (as_json) print_class_json(judge.database(), results);
  return exit_for_class(results);
}

}  // namespace

Command class_command() {
  return {"class",
          "Grade a class: a Canvas, Moodle or Blackboard download, or a folder",
          {{"PATH", "", "A folder or an archive", Option::required},
           problems_option,
           {"--out", "FILE.csv", "Write the grades, or with --gradebook its filled-in copy"},
           {"--gradebook", "FILE.csv", "A Canvas gradebook or a Moodle grading worksheet"},
           {"--column", "TITLE", "The gradebook's column for the total"},
           {"--report", "DIR", "Write an HTML report, and a feedback page for each student"},
           {"--scoring", "all|tests", "All or nothing (default), or by tests passed"},
           layout_option,
           assign_option,
           account_option,
           {"--no-explain", "", "Give the verdicts alone"},
           slots_option,
           json_option},
          grade_class};
}

}  // namespace judge::cli
