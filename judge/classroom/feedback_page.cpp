#include <algorithm>

#include "judge/base/encoding.hpp"
#include "judge/base/hash.hpp"
#include "judge/classroom/page_parts.hpp"
#include "judge/classroom/pages.hpp"

namespace judge {
namespace {

PageValues example_values(const Evidence& example) {
  const auto pane = [](const char* title, const Excerpt& excerpt) {
    return PageValues{{"pane", title},
                      {"text", (excerpt.cut_before ? "…\n" : "") + printable(excerpt.bytes) +
                                   (excerpt.cut_after ? "…" : "")}};
  };
  return {{"difference", example.message},
          {"panes",
           {pane("Input", example.input), pane("A right output", example.expected),
            pane("Your output", example.actual)}}};
}

void add_result_values(PageValues& values, const Record& record) {
  const Result& result = record.judging->result;
  const Explanation explanation = record.judging->explanation.value_or(Explanation());
  values["verdict"] = name_of(result.verdict);
  values["message"] = explanation.message;
  values["hint"] = explanation.hint.in(Tongue::english);
  values["compiler"] = printable(explanation.compiler_output.empty() ? result.compiler_output
                                                                     : explanation.compiler_output);
  const TestResult* failure = result.first_failure();
  if (explanation.example) {
    values["example"] = example_values(*explanation.example);
  } else if (failure != nullptr && failure->evidence && result.fault.empty()) {
    values["example"] = example_values(*failure->evidence);
  }
  for (const TestResult& test : result.tests) {
    values["tests"].push_back({{"test", test.name},
                               {"code", code_of(test.verdict)},
                               {"tone", tone_of(code_of(test.verdict))},
                               {"time", describe(test.time)},
                               {"memory", describe(test.memory)},
                               {"reason", test.reason}});
  }
  if (!result.tests.empty()) {
    values["tests_run"] = {{"run", result.tests.size()}, {"of", result.test_count}};
  }
  const Source& source = record.submission.source;
  values["has_program"] = true;
  values["has_line"] = explanation.line != 0;
  values["listing"] = listing_values(source, [&](int file, int line) {
    return line == explanation.line && source.files[file].name == explanation.file;
  });
}

}  // namespace

std::string feedback_file(const ClassRow& row) {
  constexpr std::size_t longest = 60;
  std::string name = valid_utf8(row.label().substr(0, longest));
  const auto is_unsafe = [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; };
  std::ranges::replace_if(name, is_unsafe, ' ');
  return join(split_words(name) + Words{hash_of_bytes(row.id).substr(0, 8)}, "-") + ".html";
}

std::string feedback_page(const Templates& templates, const ClassResults& results,
                          const ClassRow& row, const std::vector<std::optional<Record>>& records) {
  PageValues values = {{"heading", "Feedback for " + row.label()},
                       {"scoring", describe(results.scoring)},
                       {"total", points_text(row.total())}};
  for (std::size_t i = 0; i < row.answers.size(); ++i) {
    const Answer& answer = row.answers[i];
    PageValues problem = {{"title", results.problems[i].title.in(Tongue::english)},
                          {"verdict", answer.score() ? "No program found" : "Not graded"},
                          {"tone", tone_of(answer.status())},
                          {"score", points_text(row.score_on(i))},
                          {"needs_teacher", !row.score_on(i)},
                          {"notes", answer.notes()}};
    if (records[i]) add_result_values(problem, *records[i]);
    values["problems"].push_back(std::move(problem));
  }
  return templates.render("feedback.html", values);
}

}  // namespace judge
