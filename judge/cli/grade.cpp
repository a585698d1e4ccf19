#include <cstdio>

#include "judge/cli/commands.hpp"
#include "judge/cli/dispatch.hpp"
#include "judge/cli/explanation.hpp"
#include "judge/cli/gradescope.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/report.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/service/explaining.hpp"
#include "judge/service/json.hpp"
#include "judge/service/secrecy.hpp"
#include "judge/service/submit.hpp"

namespace judge::cli {
namespace {

Exit grade_file(Judge& judge, const Arguments& arguments) {
  if (arguments.has("--server")) hand_over_to_network(judge.settings());
  // First, so that the sandbox sets itself up while the rest is read.
  sandbox::Slots& slots = judge.toolchain().slots();
  ProgressBar bar;
  const auto workshop = judge.open(judge.course().find(arguments.text("PROBLEM")), bar.reporter());
  Source source = source_for_gradescope(arguments, judge.languages());
  slots.warm_up(2);

  const GradeOptions options{
      .tests = arguments.has("--samples") ? TestChoice::samples : TestChoice::all,
      .run_every_test = arguments.has("--all-tests"),
      .progress = bar.reporter()};
  Record record =
      without_secrets(submit(judge, *workshop, student_in(arguments), std::move(source), options));
  bar.wipe();
  const bool as_json = arguments.has("--json");
  const bool explains = !arguments.has("--no-explain");
  const auto add_explanation = [&] {
    if (const auto failure = explain_record(judge, *workshop, record)) {
      tell("judge: the verdict stands, but has no explanation: " + one_line(*failure) + "\n");
    }
  };
  // A compile error is explained at once, and its explanation stands in for the compiler's output.
  const bool compiled = record.judging->result.verdict != Verdict::compile_error;
  if (explains && !compiled) add_explanation();
  if (!as_json) print(render_result(record));
  std::fflush(stdout);
  if (explains && compiled) add_explanation();
  print(as_json ? dump(json_of(record)) + "\n" : render_explanation(record));
  write_for_gradescope(arguments, record);
  return exit_for(record.judging->result.verdict);
}

}  // namespace

Command grade_command() {
  return {"grade",
          "Grade a program on a problem's hidden tests, and store the verdict",
          {problem_argument,
           file_argument,
           student_option,
           {"--all-tests", "", "Go on after a failed test"},
           {"--samples", "", "Run only the samples, and store nothing"},
           {"--no-explain", "", "Give the verdict alone"},
           gradescope_option,
           points_option,
           language_option,
           standard_option,
           slots_option,
           server_option,
           json_option},
          grade_file};
}

}  // namespace judge::cli
