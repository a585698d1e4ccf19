#include "judge/cli/verify_report.hpp"

#include <algorithm>
#include <cstdio>
#include <format>

#include "judge/cli/terminal.hpp"

namespace judge::cli {
namespace {

std::size_t count_with(Fate fate, const std::vector<MutantResult>& mutants) {
  return std::ranges::count_if(mutants,
                               [&](const MutantResult& result) { return result.fate == fate; });
}

void print_finding(const Finding& finding) {
  Diagnostic diagnostic = finding.diagnostic;
  const fs::path nearby = diagnostic.place.file.lexically_proximate(fs::current_path());
  if (!nearby.string().starts_with("..")) diagnostic.place.file = nearby;
  diagnostic.message = (finding.is_warning ? "warning: " : "") + diagnostic.message;
  print_line("  " + one_line(to_string(diagnostic)) + " " +
             styled(finding.is_warning ? Style::yellow : Style::red, "[" + diagnostic.rule + "]"));
  print(indented(printable(trim(finding.detail)), "      "));
}

void print_solution_table(const std::vector<SolutionResult>& solutions) {
  Table legend("rll");
  std::vector<Table::Cell> heading = {{"Test", Style::bold}};
  std::vector<std::vector<Table::Cell>> rows;
  for (const SolutionResult& result : solutions) {
    const std::string number = std::to_string(heading.size());
    legend.add({{number},
                {result.solution.file.filename()},
                {code_of(result.verdict), style_of(result.verdict)}});
    heading.push_back({number, Style::bold});
    for (std::size_t i = 0; i < result.tests.size(); ++i) {
      const TestResult& test = result.tests[i];
      if (i == rows.size()) rows.push_back({{test.name}});
      rows[i].resize(heading.size());
      const bool passed = test.verdict == Verdict::accepted;
      rows[i].back() = {passed ? std::to_string(in_ms(test.time)) : code_of(test.verdict),
                        passed ? Style::plain : style_of(test.verdict)};
    }
  }
  Table table("l" + std::string(solutions.size(), 'r'));
  table.add(heading);
  for (const auto& row : rows) table.add(row);
  print("\n" + legend.render("  ") + "\n" + table.render("  ") +
        "  A number is a passed test's time, in ms.\n\n");
}

void print_mutant_counts(const std::vector<MutantResult>& mutants) {
  Words counts;
  for (const Fate fate : all_fates) {
    const std::size_t count = count_with(fate, mutants);
    if (fate == Fate::hole) {
      counts.push_back(count_of(count, "hole"));
    } else if (count > 0) {
      counts.push_back(std::to_string(count) + " " + name_of(fate));
    }
  }
  print_line("  " + count_of(mutants.size(), "mutant") + ": " + join(counts, ", "));
}

std::string scope_of(const Verification& verification, const VerifyOptions& options) {
  if (verification.test_count == 0) return "";
  const std::string skipped =
      options.skipped.empty() ? "" : "; skipped " + join(options.skipped, ", ");
  return std::format(" ({}, {}, {}, {}{})", count_of(verification.test_count, "test"),
                     count_of(options.seeds, "seed"),
                     count_of(verification.solutions.size(), "solution"),
                     count_of(verification.small_input_count, "small input"), skipped);
}

Json json_of_finding(const Finding& finding) {
  const auto& [place, rule, message] = finding.diagnostic;
  return {{"rule", rule},       {"severity", finding.is_warning ? "warning" : "fault"},
          {"file", place.file}, {"line", place.line > 0 ? Json(place.line) : Json()},
          {"message", message}, {"detail", finding.detail}};
}

Json json_of_solution(const SolutionResult& result) {
  Json expected = Json::array();
  for (const Verdict verdict : result.solution.expected) expected.push_back(code_of(verdict));
  Json tests = Json::array();
  for (const TestResult& test : result.tests) {
    tests.push_back({{"name", test.name},
                     {"verdict", code_of(test.verdict)},
                     {"time_ms", in_ms(test.time)},
                     {"memory_kib", test.memory.in_kib()}});
  }
  return {{"file", result.solution.file},
          {"expected", expected},
          {"verdict", code_of(result.verdict)},
          {"score", result.score ? Json(*result.score) : Json()},
          {"tests", tests}};
}

Json json_of_mutants(const std::vector<MutantResult>& mutants) {
  Json counts;
  for (const Fate fate : all_fates) counts[name_of(fate)] = count_with(fate, mutants);
  Json list = Json::array();
  for (const auto& [mutant, fate, input] : mutants) {
    list.push_back({{"line", mutant.line},
                    {"kind", mutant.kind},
                    {"before", mutant.before},
                    {"after", mutant.after},
                    {"fate", name_of(fate)}});
    if (input && input.size() <= kib(64)) list.back()["input"] = input.read_all();
  }
  return {{"counts", counts}, {"list", list}};
}

}  // namespace

void print_verification(const VerifyReport& report, const VerifyOptions& options) {
  const Verification& verification = report.verification;
  print_line(
      styled(Style::bold, one_line(report.problem)) + ": " +
      (verification.passed() ? styled(Style::green, "passed") : styled(Style::red, "failed")) +
      scope_of(verification, options));
  if (options.every_test && !verification.solutions.empty()) {
    print_solution_table(verification.solutions);
  }
  for (const Finding& finding : verification.findings) print_finding(finding);
  if (verification.mutants) print_mutant_counts(*verification.mutants);
  if (!report.added_tests.empty()) {
    print_line("  Added to the spec: " + join(report.added_tests, ", ") + ". Verify it again.");
  } else if (verification.mutants && count_with(Fate::hole, *verification.mutants) > 0) {
    print_line("  To add those inputs as tests, run this again with --add-tests.");
  }
  std::fflush(stdout);
}

Json json_of_verification(const VerifyReport& report, const VerifyOptions& options) {
  const Verification& verification = report.verification;
  Json findings = Json::array();
  for (const Finding& finding : verification.findings) findings.push_back(json_of_finding(finding));
  Json solutions = Json::array();
  for (const SolutionResult& result : verification.solutions) {
    solutions.push_back(json_of_solution(result));
  }
  return {{"problem", report.problem},
          {"passed", verification.passed()},
          {"seeds", options.seeds},
          {"skipped", options.skipped},
          {"test_count", verification.test_count},
          {"test_bytes", verification.test_size.count},
          {"small_inputs", verification.small_input_count},
          {"findings", findings},
          {"solutions", solutions},
          {"mutants", verification.mutants ? json_of_mutants(*verification.mutants) : Json()},
          {"added_tests", report.added_tests}};
}

}  // namespace judge::cli
