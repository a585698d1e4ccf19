#include <format>

#include "judge/cli/commands.hpp"
#include "judge/cli/markdown.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/problem/documents.hpp"
#include "judge/service/shapes.hpp"

namespace judge::cli {
namespace {

void print_statement(const Problem& problem, Tongue tongue, const Languages& languages) {
  const auto heading = [&](const Localised& words, const std::string& suffix = "") {
    print("\n" + styled(Style::bold, words.in(tongue) + suffix) + "\n\n");
  };
  print(styled(Style::bold, one_line(problem.title.in(tongue))) + "  " +
        styled(Style::faint, one_line(join(Words{problem.slug} + problem.aliases, ", "))) + "\n\n" +
        render_markdown(read_statement(problem, tongue)));
  int number = 0;
  for (const Sample& sample : read_samples(problem)) {
    const std::string suffix = std::format(" {}", ++number);
    heading({"Sample input", "输入样例"}, suffix);
    print(printable(sample.input));
    heading({"Sample output", "输出样例"}, suffix);
    print(printable(sample.output));
  }
  heading({"Limits", "限制"});
  Table table("lrr");
  for (const Language& language : languages.all()) {
    const ProblemLimits limits = language.limits_for(problem.limits);
    table.add({{language.name}, {describe(limits.time)}, {describe(limits.memory)}});
  }
  print(table.render());
  if (!problem.source.empty()) {
    print("\n" + Localised{"Source: ", "来源："}.in(tongue) + one_line(problem.source) + "\n");
  }
}

Exit show_statement(Judge& judge, const Arguments& arguments) {
  const Problem problem = judge.timed(judge.course().find(arguments.text("PROBLEM")));
  if (arguments.has("--json")) {
    print_line(dump(json_of_statement(problem, tongue_in(arguments), judge.languages())));
  } else {
    print_statement(problem, tongue_in(arguments), judge.languages());
  }
  return Exit::done;
}

}  // namespace

Command statement_command() {
  return {"statement",
          "Show a problem, with its samples and limits",
          {problem_argument, tongue_option, json_option},
          show_statement};
}

}  // namespace judge::cli
