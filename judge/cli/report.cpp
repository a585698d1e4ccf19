#include "judge/cli/report.hpp"

#include <algorithm>
#include <format>

#include "judge/cli/terminal.hpp"

namespace judge::cli {
namespace {

// Past this many tests, only those that failed are listed.
constexpr std::size_t most_rows = 60;

std::string render_marked_line(const std::string& gutter, const std::string& line,
                               std::size_t mark) {
  constexpr std::size_t context = 60;
  const std::size_t from = mark > context ? mark - context : 0;
  const std::size_t end = std::clamp(line.find_first_of(" \t", mark), mark + 1, mark + 40);
  const auto part = [&](std::size_t begin, std::size_t size) {
    return begin < line.size() ? one_line(line.substr(begin, size)) : "";
  };
  const std::string before = (from > 0 ? "..." : "") + part(from, mark - from);
  const std::string marked = part(mark, end - mark);
  return gutter + before + styled(Style::marked, marked) + part(end, context) +
         (line.size() > end + context ? "...\n" : "\n") + std::string(8 + width_of(before), ' ') +
         styled(Style::red, std::string(std::max<std::size_t>(width_of(marked), 1), '^')) + "\n";
}

std::string render_tests(const Result& result) {
  Table table("llrrl");
  for (const TestResult& test : result.tests) {
    if (result.tests.size() > most_rows && test.verdict == Verdict::accepted) continue;
    Words remarks;
    if (!test.reason.empty() && test.verdict != Verdict::judge_error)
      remarks.push_back(test.reason);
    if (test.attempts > 1) remarks.push_back(std::format("run {} times", test.attempts));
    table.add({{test.name},
               {code_of(test.verdict), style_of(test.verdict)},
               {describe(test.time)},
               {describe(test.memory)},
               {join(remarks, "; ")}});
  }
  return table.render("  ");
}

std::string render_evidence(const TestResult& test) {
  const Evidence& evidence = *test.evidence;
  std::string text = "\n" + styled(Style::bold, test.name) +
                     (evidence.message.empty() ? "" : ": " + printable(evidence.message)) + "\n";
  if (test.verdict == Verdict::judge_error) return text;
  text += render_excerpt("Input", evidence.input) + render_excerpt("Expected", evidence.expected) +
          render_excerpt("Your output", evidence.actual);
  if (!evidence.errors.bytes.empty()) text += render_excerpt("Standard error", evidence.errors);
  return text;
}

std::string render_verdict(const Record& record) {
  const Result& result = record.judging->result;
  std::string headline = code_of(result.verdict) + "  " + name_of(result.verdict);
  if (const TestResult* failure = result.first_failure()) headline += " on " + failure->name;
  Words facts;
  if (result.verdict != Verdict::judge_error)
    facts.push_back(std::format("score {}", result.score));
  if (!result.tests.empty()) {
    const auto passed = std::ranges::count_if(
        result.tests, [](auto& test) { return test.verdict == Verdict::accepted; });
    facts.insert(facts.end(), {std::format("passed {} of {}", passed, result.test_count),
                               describe(result.time), describe(result.memory)});
  }
  const Id id = record.submission.id;
  facts.push_back(id == 0 ? "samples only, not stored" : std::format("submission {}", id));
  std::string text = styled(style_of(result.verdict), headline) + "  " +
                     styled(Style::faint, "(" + join(facts, ", ") + ")") + "\n";
  if (result.verdict != Verdict::judge_error) return text;
  return text + printable(result.fault) + "\n" + indented(printable(result.fault_detail)) +
         "This is not a fault of your program. `judge verify` tells the problem's author more.\n";
}

}  // namespace

std::string render_excerpt(const std::string& title, const Excerpt& excerpt) {
  const std::string gap = styled(Style::faint, "        ...") + "\n";
  std::string text = "  " + title + (excerpt.bytes.empty() ? ": nothing\n" : ":\n");
  if (excerpt.bytes.empty()) return text;
  if (excerpt.cut_before) text += gap;
  std::int64_t number = excerpt.first_line;
  std::int64_t start = 0;
  for (const std::string& line : split(excerpt.bytes, '\n')) {
    const std::string gutter = styled(Style::faint, std::format("{:>5} | ", number++));
    const std::int64_t mark = excerpt.mark - start;
    if (excerpt.mark >= 0 && mark >= 0 && mark <= std::ssize(line)) {
      text += render_marked_line(gutter, line, mark);
    } else if (start < std::ssize(excerpt.bytes)) {
      text += gutter + printable(line.substr(0, 200)) + (line.size() > 200 ? "...\n" : "\n");
    }
    start += std::ssize(line) + 1;
  }
  return excerpt.cut_after ? text + gap : text;
}

std::string render_result(const Record& record) {
  if (!record.judging) return "Not graded yet\n";
  const Result& result = record.judging->result;
  std::string text;
  const std::optional<Explanation>& explanation = record.judging->explanation;
  const bool is_folded = explanation && !explanation->compiler_output.empty();
  if (!result.compiler_output.empty() && !is_folded) {
    text += printable(trim(result.compiler_output)) + "\n\n";
  }
  std::string tests = render_tests(result);
  for (const TestResult& test : result.tests) {
    if (test.evidence) tests += render_evidence(test);
  }
  return text + tests + (tests.empty() ? "" : "\n") + render_verdict(record);
}

}  // namespace judge::cli
