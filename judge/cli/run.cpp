#include <unistd.h>

#include "judge/cli/commands.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/service/own_input.hpp"
#include "judge/service/shapes.hpp"

namespace judge::cli {
namespace {

constexpr Bytes largest_own_input = mib(512);

File read_standard_input() {
  if (::isatty(STDIN_FILENO) != 0) tell("Type the input, and end it with Ctrl-D.\n");
  File input = File::in_memory();
  char block[64 << 10];
  Bytes total;
  while (const ssize_t size = sandbox::check(::read(STDIN_FILENO, block, sizeof block), "read")) {
    if ((total += Bytes{size}) > largest_own_input) {
      throw BadInput("the input is larger than the limit of " + describe(largest_own_input));
    }
    input.write({block, static_cast<std::size_t>(size)});
  }
  input.seal();
  return input;
}

// A blank one unless --problem is given.
Problem problem_to_run(const Arguments& arguments, Judge& judge) {
  Problem problem;
  if (arguments.has("--problem"))
    problem = judge.timed(judge.course().find(arguments.text("--problem")));
  ProblemLimits& limits = problem.limits;
  if (arguments.has("--time")) {
    limits.time = parse_duration(arguments.text("--time")).value_or(Duration());
    if (limits.time < std::chrono::milliseconds(1) || limits.time > std::chrono::minutes(10)) {
      throw BadInput("--time must be from 1ms to 10min, with its unit, such as 2s");
    }
  }
  if (arguments.has("--memory")) {
    limits.memory = parse_bytes(arguments.text("--memory")).value_or(Bytes());
    if (limits.memory < mib(8) || limits.memory > gib(8)) {
      throw BadInput("--memory must be from 8MiB to 8GiB, with its unit, such as 256MiB");
    }
  }
  return problem;
}

void report_run(const Trial& trial) {
  const sandbox::Outcome& outcome = trial.outcome;
  const std::string output = outcome.output.read_all();
  print(output_is_terminal() ? printable(output) : output);
  if (output_is_terminal() && !output.empty() && !output.ends_with('\n')) print_line();
  std::string summary = trial.verdict == Verdict::accepted ? "Finished" : name_of(trial.verdict);
  if (!trial.reason.empty()) summary += ": " + trial.reason;
  if (trial.reason.ends_with("exit status")) {
    summary += " " + std::to_string(outcome.code);
  }
  tell(indented(printable(outcome.errors), "") + summary + " (" + describe(outcome.cpu_time) +
       ", " + describe(outcome.memory) + ")\n");
}

Exit run_file(Judge& judge, const Arguments& arguments) {
  const Problem problem = problem_to_run(arguments, judge);
  const Source source = source_in(arguments, judge.languages());
  const Build build = judge.toolchain().compile(source);
  const bool as_json = arguments.has("--json");
  if (!as_json) tell(printable(build.log));

  const Trial trial = run_on_input(build, problem, judge.toolchain().slots(), read_standard_input);
  if (as_json) {
    print_line(dump(json_of_run(trial, build.log)));
  } else if (build.program) {
    report_run(trial);
  } else {
    tell(name_of(trial.verdict) + "\n");
  }
  return exit_for(trial.verdict);
}

}  // namespace

Command run_command() {
  return {"run",
          "Run a program under limits, on your own standard input",
          {file_argument,
           {"--problem", "PROBLEM", "Take the limits from this problem"},
           {"--time", "TIME", "The CPU time limit (default: 2s)"},
           {"--memory", "SIZE", "The memory limit (default: 256MiB)"},
           language_option,
           standard_option,
           json_option},
          run_file};
}

}  // namespace judge::cli
