#include "judge/authoring/verify.hpp"

#include <algorithm>

#include "judge/authoring/editing.hpp"
#include "judge/cli/commands.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/cli/verify_report.hpp"
#include "judge/problem/formats.hpp"
#include "judge/problem/unpacking.hpp"
#include "judge/store/seeds.hpp"

namespace judge::cli {
namespace {

// By folder, since Course::problems() would stop at the first broken spec.
Words problems_to_verify(const Course& course, const Arguments& arguments) {
  if (arguments.has("PROBLEM")) return arguments.all("PROBLEM");
  Words folders;
  for (const fs::path& folder : fs::directory_iterator(course.folder())) {
    if (fs::is_directory(folder) ? is_problem(folder) : is_problem_archive(folder))
      folders.push_back(folder);
  }
  if (folders.empty()) throw BadInput("there is no problem in " + course.folder().string());
  std::ranges::sort(folders);
  return folders;
}

VerifyOptions verify_options(Judge& judge, const Arguments& arguments) {
  VerifyOptions options{.library = judge.settings().share() / "problems",
                        .seeds = static_cast<int>(arguments.number("--seeds", 1, 100).value_or(1)),
                        .every_test = arguments.has("--table"),
                        .mutants = arguments.has("--mutants") || arguments.has("--add-tests")};
  if (arguments.has("--skip")) options.skipped = split(arguments.text("--skip"), ',');
  for (const std::string& rule : options.skipped) {
    if (has(skippable_rules, rule)) continue;
    throw BadInput("--skip takes " + join(skippable_rules, ", ") + "; not `" + rule + "`");
  }
  options.secret = arguments.has("--seed") ? checked_seed(arguments.text("--seed"))
                                           : current_seed(judge.database());
  return options;
}

// A broken spec is a finding, but a name that matches nothing throws.
std::optional<Problem> read_for_verifying(const Course& course, const std::string& name,
                                          VerifyReport& report) {
  try {
    Problem problem = course.find(name);
    report.problem = problem.slug;
    return problem;
  } catch (const BadSpec& error) {
    const fs::path folder = error.diagnostics.at(0).place.file.parent_path();
    const bool is_package = fs::is_directory(name) || is_problem_archive(name);
    report.problem = (is_package ? fs::canonical(name) : folder).filename();
    for (const Diagnostic& each : error.diagnostics) {
      report.verification.findings.push_back({{each.place, "spec", each.message}});
    }
    return std::nullopt;
  }
}

Words add_holes_as_tests(const Problem& problem, const Verification& verification) {
  std::vector<File> inputs;
  for (const MutantResult& result : verification.mutants.value_or(std::vector<MutantResult>())) {
    if (result.fate == Fate::hole) inputs.push_back(result.input);
  }
  return add_tests(problem, inputs);
}

Verification verify_showing_progress(Judge& judge, const Problem& problem, VerifyOptions options) {
  ProgressBar bar;
  options.progress = [&, draw = bar.reporter()](auto stage, auto done, auto total) {
    draw(problem.slug + ": " + std::string(stage), done, total);
  };
  try {
    return verify(*judge.open(problem, options.progress), options);
  } catch (const BadSpec& error) {
    return {{{error.diagnostics.at(0)}}};
  } catch (const ProblemFault& fault) {
    return {{{fault.diagnostic, fault.detail}}};
  }
}

Exit verify_problems(Judge& judge, const Arguments& arguments) {
  const VerifyOptions options = verify_options(judge, arguments);
  const Words names = problems_to_verify(judge.course(), arguments);
  std::vector<VerifyReport> reports(names.size());
  std::vector<std::optional<Problem>> problems(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    problems[i] = read_for_verifying(judge.course(), names[i], reports[i]);
  }

  Json json = Json::array();
  std::size_t passed = 0;
  for (std::size_t i = 0; i < names.size(); ++i) {
    VerifyReport& report = reports[i];
    if (problems[i]) report.verification = verify_showing_progress(judge, *problems[i], options);
    if (problems[i] && !problems[i]->package && arguments.has("--add-tests")) {
      report.added_tests = add_holes_as_tests(*problems[i], report.verification);
    }
    if (report.verification.passed()) ++passed;
    json.push_back(json_of_verification(report, options));
    if (!arguments.has("--json")) print_verification(report, options);
  }
  if (arguments.has("--json")) {
    print_line(dump(json));
  } else if (names.size() > 1) {
    print_line("\n" + std::to_string(passed) + " of " + count_of(names.size(), "problem") +
               " passed");
  }
  return passed == names.size() ? Exit::done : Exit::failed;
}

}  // namespace

Command verify_command() {
  return {"verify",
          "Check that problems are sound, and that their tests are strong and fair",
          {{"PROBLEM", "", "Slugs, AcWing numbers or paths (default: the course)", Option::any},
           {"--seeds", "N", "Try N seeds in all, this installation's first"},
           {"--seed", "TEXT", "In place of this installation's secret seed"},
           {"--table", "", "Run every solution on every test, and show the table"},
           {"--mutants", "", "Look for slips in the reference that the tests would miss"},
           {"--add-tests", "", "The same, and add the inputs that show them to the spec"},
           {"--skip", "RULE,...", "Leave out some of: " + join(skippable_rules, ", ")},
           slots_option,
           json_option},
          verify_problems};
}

}  // namespace judge::cli
