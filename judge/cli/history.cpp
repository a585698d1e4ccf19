#include "judge/cli/history.hpp"

#include <format>
#include <limits>

#include "judge/base/csv.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/dispatch.hpp"
#include "judge/cli/explanation.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/report.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/service/json.hpp"
#include "judge/service/secrecy.hpp"

namespace judge::cli {
namespace {

constexpr std::int64_t largest_id = std::numeric_limits<Id>::max();
constexpr std::int64_t rows_on_a_terminal = 40;

void print_history_json(History& history, const HistoryFilter& filter) {
  const char* separator = "";
  print("[");
  history.list_records(filter, [&](const Record& record) {
    print(std::exchange(separator, ","));
    print("\n" + dump(json_of(without_secrets(record)), false));
  });
  print("\n]\n");
}

void print_history_csv(History& history, const HistoryFilter& filter) {
  print(csv_row({"id", "submitted_at", "student", "problem", "language", "verdict", "score",
                 "time_ms", "memory_kib", "stale"}));
  history.list(filter, [&](const Summary& row) {
    print(csv_row({std::to_string(row.id), in_utc(row.submitted_at), row.student, row.problem,
                   row.language, row.verdict ? code_of(*row.verdict) : "",
                   std::to_string(row.score), std::to_string(in_ms(row.time)),
                   std::to_string(row.memory.in_kib()), row.stale ? "yes" : "no"}));
  });
}

void print_history_table(History& history, HistoryFilter filter) {
  const bool shortened = !filter.limit && output_is_terminal();
  if (shortened) filter.limit = rows_on_a_terminal;
  const auto start_table = [] { return Table("rlllllrrrl"); };
  Table table = start_table();
  table.add_titles(
      {"ID", "Submitted", "Student", "Problem", "Language", "Verdict", "Score", "Time", "Memory"});
  std::int64_t rows = 0;
  history.list(filter, [&](const Summary& row) {
    table.add({{std::to_string(row.id)},
               {in_local_time(row.submitted_at)},
               {row.student},
               {row.problem},
               {row.language},
               row.verdict ? Table::Cell{code_of(*row.verdict), style_of(*row.verdict)}
                           : Table::Cell{"queued"},
               {std::to_string(row.score)},
               {describe(row.time)},
               {describe(row.memory)},
               {row.stale ? "stale" : "", Style::yellow}});
    // Columns line up in blocks, so that a long history need not be held whole.
    if (++rows % 5000 == 0) print(std::exchange(table, start_table()).render());
  });
  print(rows == 0 ? "No submissions.\n" : table.render());
  if (shortened && rows == rows_on_a_terminal) print_line("For more, give --limit.");
}

void print_record(const Record& record) {
  const Submission& submission = record.submission;
  print_line(styled(Style::bold, std::format("Submission {}", submission.id)) +
             one_line(std::format(": {} by {}, {}", submission.problem, submission.student,
                                  in_local_time(submission.submitted_at))));
  for (const SourceFile& file : submission.source.files) {
    print("\n" + render_excerpt(one_line(file.name), {file.text()}));
  }
  print("\n" + render_result(record) + render_explanation(record));
  const auto describe_judging = [](const char* label, const Judging& judging) {
    const Result& result = judging.result;
    return styled(
        Style::faint,
        one_line(std::format("{} {} on {}, test set {}, {}", label, code_of(result.verdict),
                             in_local_time(judging.judged_at), result.test_set, result.toolchain)));
  };
  if (record.judging) print_line(describe_judging("Judged", *record.judging));
  if (record.stale) print_line("Stale: the tests have changed since. See `judge rejudge --stale`.");
  for (const Judging& judging : record.earlier) print_line(describe_judging("Earlier", judging));
}

Exit show_submission(History& history, Id id, const Arguments& arguments) {
  for (const char* option :
       {"--student", "--problem", "--verdict", "--since", "--limit", "--csv"}) {
    if (arguments.has(option)) throw BadInput(option + std::string(" is for the list, not one ID"));
  }
  std::optional<Record> record = history.find(id);
  if (!record) throw BadInput(std::format("there is no submission {}", id));
  if (!arguments.has("--reveal")) record = without_secrets(*record);
  if (arguments.has("--json")) {
    Json json = json_of(*record);
    json["files"] = json_of(record->submission.source);
    print_line(dump(json));
  } else {
    print_record(*record);
  }
  return Exit::done;
}

class LocalHistory : public History {
 public:
  explicit LocalHistory(Judge& judge) : judge_(judge) {}

  std::optional<Record> find(Id id) override { return find_record(judge_.database(), id); }
  void list(const HistoryFilter& filter,
            const std::function<void(const Summary&)>& visit) override {
    list_history(judge_.database(), filter, visit);
  }
  void list_records(HistoryFilter filter,
                    const std::function<void(const Record&)>& visit) override {
    judge_.database().read(
        [&] { list(filter, [&](const Summary& row) { visit(find(row.id).value()); }); });
  }

 private:
  Judge& judge_;
};

Exit show_history(Judge& judge, const Arguments& arguments) {
  if (arguments.has("--server")) hand_over_to_network(judge.settings());
  LocalHistory history(judge);
  return print_history(history, judge, arguments);
}

}  // namespace

Exit print_history(History& history, Judge& judge, const Arguments& arguments) {
  if (const std::optional<Id> id = arguments.number("ID", 1, largest_id)) {
    return show_submission(history, *id, arguments);
  }
  if (arguments.has("--reveal")) throw BadInput("--reveal needs the ID of a submission");
  const HistoryFilter filter = filter_in(arguments, judge);
  if (arguments.has("--json")) {
    if (arguments.has("--csv")) throw BadInput("give --json or --csv, not both");
    print_history_json(history, filter);
  } else if (arguments.has("--csv")) {
    print_history_csv(history, filter);
  } else {
    print_history_table(history, filter);
  }
  return Exit::done;
}

Command history_command() {
  return {"history",
          "List verdicts, newest first, or show one submission in full",
          {{"ID", "", "The submission to show"},
           student_filter,
           problem_filter,
           verdict_filter,
           since_filter,
           {"--limit", "N", "At most this many (default: 40 on a terminal, else all)"},
           {"--reveal", "", "With ID, show the hidden tests that it failed"},
           {"--csv", "", "Print CSV"},
           server_option,
           json_option},
          show_history};
}

}  // namespace judge::cli
