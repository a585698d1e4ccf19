#include "judge/cli/explanation.hpp"

#include "judge/cli/report.hpp"
#include "judge/cli/terminal.hpp"

namespace judge::cli {

std::string render_explanation(const Record& record) {
  if (!record.judging || !record.judging->explanation) return "";
  const Explanation& explanation = *record.judging->explanation;
  std::string text = "\n" + printable(explanation.message) + "\n";
  if (const std::optional<Evidence>& example = explanation.example) {
    text += render_excerpt("Input", example->input) +
            render_excerpt("A right output", example->expected) +
            render_excerpt("Your output", example->actual) + indented(printable(example->message));
  }
  return text;
}

}  // namespace judge::cli
