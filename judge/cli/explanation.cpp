#include "judge/cli/explanation.hpp"

#include <algorithm>

#include "judge/cli/report.hpp"
#include "judge/cli/terminal.hpp"

namespace judge::cli {
namespace {

constexpr std::size_t paragraph_width = 88;

std::string render_paragraph(const std::string& words) {
  std::string text;
  std::size_t width = 0;
  for (const std::string& word : split_words(printable(words))) {
    const bool breaks = width > 0 && width + 1 + width_of(word) > paragraph_width;
    text += (breaks ? "\n" : width > 0 ? " " : "") + word;
    width = (breaks || width == 0 ? 0 : width + 1) + width_of(word);
  }
  return "\n" + text + "\n";
}

std::string render_blamed_line(const Explanation& explanation, const Source& source) {
  for (const SourceFile& file : source.files) {
    if (file.name != explanation.file) continue;
    const Words lines = split_lines(file.text());
    if (explanation.line < 1 || explanation.line > std::ssize(lines)) break;
    return render_excerpt(one_line(file.name), {lines[explanation.line - 1], explanation.line});
  }
  return "";
}

// The input has no line numbers, so that it can be copied.
std::string render_example(const Evidence& example) {
  std::string text = "  Input:\n" + indented(printable(example.input.bytes), "        ") +
                     render_excerpt("A right output", example.expected) +
                     render_excerpt("Your output", example.actual);
  if (!example.errors.bytes.empty()) text += render_excerpt("Standard error", example.errors);
  return text + indented(printable(example.message));
}

}  // namespace

std::string render_explanation(const Record& record) {
  if (!record.judging || !record.judging->explanation) return "";
  const Explanation& explanation = *record.judging->explanation;
  std::string text = render_paragraph(explanation.message) +
                     render_blamed_line(explanation, record.submission.source);
  if (explanation.example) text += render_example(*explanation.example);
  if (!explanation.compiler_output.empty()) text += "\n" + printable(explanation.compiler_output);
  if (!explanation.mistake.empty()) {
    text +=
        styled(Style::yellow, render_paragraph("Hint: " + explanation.hint.in(Tongue::english)));
  }
  return text;
}

}  // namespace judge::cli
