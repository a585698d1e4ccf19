#include "judge/service/rejudge.hpp"

#include <algorithm>
#include <format>
#include <limits>

#include "judge/cli/commands.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/terminal.hpp"

namespace judge::cli {
namespace {

const Words rejudge_choices = {"SUBMISSION", "--student", "--problem", "--verdict",
                               "--since",    "--stale",   "--all"};
const Words rejudge_steps = {"--show", "--apply", "--discard"};

Table::Cell mark_cell(const Mark& mark) {
  return {std::format("{} {}", code_of(mark.verdict), mark.score), style_of(mark.verdict)};
}

std::string render_rejudge(const Rejudge& rejudge) {
  Table table("rlllll");
  std::size_t changes = 0;
  std::size_t kept = 0;
  for (const RejudgeItem& item : rejudge.items) {
    if (!item.after || (item.applies() && !item.changes())) continue;
    if (changes + kept == 0) {
      table.add_titles({"ID", "Student", "Problem", "Before", "After"});
    }
    ++(item.changes() ? changes : kept);
    const std::string why = item.overtaken ? "it has been judged again since" : item.fault;
    table.add({{std::to_string(item.submission)},
               {item.student},
               {item.problem},
               mark_cell(item.before),
               mark_cell(*item.after),
               {item.changes() ? "" : "left as it is: " + why}});
  }
  const char* verb = rejudge.state == "applied" ? "changed" : "would change";
  std::string text = table.render() + (changes + kept == 0 ? "" : "\n") +
                     std::format("Rejudge {}: {} of {} {}.\n", rejudge.id, changes,
                                 count_of(rejudge.items.size(), "result"), verb);
  if (rejudge.state == "applied") return text + "The old verdicts stay in `judge history ID`.\n";
  if (!rejudge.is_open()) return text + "It is discarded, and nothing has changed.\n";
  return text + std::format(
                    "Nothing counts until `judge rejudge --apply {0}`. To drop it: "
                    "`judge rejudge --discard {0}`.\n",
                    rejudge.id);
}

// An interrupted one goes on from where it stopped.
Rejudge completed(Judge& judge, Id id) {
  const std::optional<Rejudge> rejudge = find_rejudge(judge.database(), id);
  if (!rejudge) throw BadInput(std::format("there is no rejudge {}", id));
  if (!rejudge->is_open() || rejudge->waiting().empty()) return *rejudge;
  ProgressBar bar;
  run_rejudge(judge, judge.database(), *rejudge, bar.reporter());
  return find_rejudge(judge.database(), id).value();
}

Rejudge start_rejudge(Judge& judge, const Arguments& arguments) {
  RejudgeChoice choice{.filter = filter_in(arguments, judge),
                       .only_stale = arguments.has("--stale")};
  for (const std::string& word : arguments.all("SUBMISSION")) {
    const std::optional<Id> id = parse_integer(word);
    if (!id)
      throw BadInput("`" + word + "` is not a submission's ID; for a problem, use --problem");
    choice.submissions.push_back(*id);
  }
  std::vector<Id> chosen;
  {
    ProgressBar bar;
    chosen = choose_for_rejudge(judge, judge.database(), choice, bar.reporter());
  }
  return chosen.empty() ? Rejudge() : completed(judge, open_rejudge(judge.database(), chosen));
}

Rejudge take_step(Judge& judge, const Arguments& arguments, const std::string& step) {
  const Id id = *arguments.number(step, 1, std::numeric_limits<Id>::max());
  if (step == "--apply") return apply_rejudge(judge.database(), id);
  return step == "--discard" ? discard_rejudge(judge.database(), id) : completed(judge, id);
}

Exit rejudge_submissions(Judge& judge, const Arguments& arguments) {
  const auto given = [&](Words names) {
    std::erase_if(names, [&](const std::string& name) { return !arguments.has(name); });
    return names;
  };
  const Words steps = given(rejudge_steps);
  const bool chooses = !given(rejudge_choices).empty();
  if (steps.size() + (chooses ? 1 : 0) != 1) {
    Words open;
    for (const Id id : open_rejudges(judge.database())) open.push_back(std::to_string(id));
    throw BadInput(
        "either choose submissions (IDs, --problem, --student, --verdict, --since, --stale or "
        "--all), or give one of --show, --apply and --discard" +
        (open.empty() ? "" : ". Open rejudges: " + join(open, ", ")));
  }
  const Rejudge rejudge =
      chooses ? start_rejudge(judge, arguments) : take_step(judge, arguments, steps[0]);
  if (arguments.has("--json")) {
    print_line(dump(rejudge.id == 0 ? Json{{"id", nullptr}, {"submissions", Json::array()}}
                                    : json_of(rejudge)));
  } else {
    print(rejudge.id == 0 ? "No submissions match.\n" : render_rejudge(rejudge));
  }
  const bool faulty = std::ranges::any_of(
      rejudge.items, [](const RejudgeItem& item) { return !item.fault.empty(); });
  return faulty && rejudge.is_open() ? Exit::our_fault : Exit::done;
}

}  // namespace

Command rejudge_command() {
  return {"rejudge",
          "Grade submissions again, see what would change, and then apply or discard it",
          {{"SUBMISSION", "", "The IDs of submissions", Option::any},
           student_filter,
           problem_filter,
           verdict_filter,
           since_filter,
           {"--stale", "", "Only those graded on older tests"},
           {"--all", "", "Every submission"},
           {"--show", "N", "Show rejudge N again, finishing it if it was interrupted"},
           {"--apply", "N", "Make rejudge N's verdicts count"},
           {"--discard", "N", "Drop rejudge N"},
           slots_option,
           json_option},
          rejudge_submissions};
}

}  // namespace judge::cli
