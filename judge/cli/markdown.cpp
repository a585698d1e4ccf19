#include "judge/cli/markdown.hpp"

#include <algorithm>

#include "judge/cli/terminal.hpp"

namespace judge::cli {
namespace {

// Longer names come before those that they start with.
constexpr std::pair<const char*, const char*> maths_symbols[] = {
    {"\\ldots", "…"},  {"\\cdots", "…"},  {"\\cdot", "·"},    {"\\times", "×"},   {"\\left", ""},
    {"\\right", ""},   {"\\leq", "≤"},    {"\\le", "≤"},      {"\\geq", "≥"},     {"\\ge", "≥"},
    {"\\neq", "≠"},    {"\\ne", "≠"},     {"\\pi", "π"},      {"\\to", "→"},      {"\\log", "log"},
    {"\\lceil ", "⌈"}, {" \\rceil", "⌉"}, {"\\lfloor ", "⌊"}, {" \\rfloor", "⌋"}, {"\\sum", "Σ"},
    {"\\sqrt", "√"},   {"\\min", "min"},  {"\\max", "max"},   {"\\,", " "}};

// `x^{10}` needs no brackets, but `x_{i+1}` does.
std::string without_braces(std::string text) {
  for (std::size_t open = 0; (open = text.rfind('{')) != std::string::npos;) {
    const std::size_t close = text.find('}', open);
    if (close == std::string::npos) break;
    const std::string inside = text.substr(open + 1, close - open - 1);
    const bool simple =
        std::ranges::all_of(inside, [](unsigned char c) { return std::isalnum(c) != 0; });
    text.replace(open, close - open + 1, simple ? inside : "(" + inside + ")");
  }
  return text;
}

std::string render_maths(std::string text) {
  for (const auto& [name, symbol] : maths_symbols) text = replace_all(text, name, symbol);
  return without_braces(std::move(text));
}

std::string render_spans(std::string_view line) {
  std::string text;
  while (true) {
    const std::size_t open = line.find_first_of("`$*");
    if (open == std::string_view::npos) return text.append(line);
    const std::string_view fence = line[open] == '*' ? "**" : line.substr(open, 1);
    const std::size_t start = open + fence.size();
    const std::size_t close = line.find(fence, start);
    if (!line.substr(open).starts_with(fence) || close == std::string_view::npos) {
      text += line.substr(0, open + 1);
      line.remove_prefix(open + 1);
      continue;
    }
    const std::string inside(line.substr(start, close - start));
    text += line.substr(0, open);
    if (fence == "$") text += render_maths(inside);
    if (fence == "`") text += "`" + inside + "`";
    if (fence == "**") text += styled(Style::bold, render_spans(inside));
    line.remove_prefix(close + fence.size());
  }
}

}  // namespace

std::string render_markdown(std::string_view markdown) {
  std::string text;
  bool in_code = false;
  for (const std::string& line : split_lines(printable(markdown))) {
    const std::size_t after_hashes = line.find_first_not_of('#');
    if (line.starts_with("```")) {
      in_code = !in_code;
    } else if (in_code) {
      text += indented(line + "\n", "    ");
    } else if (after_hashes > 0 && after_hashes < line.size() && line[after_hashes] == ' ') {
      text += styled(Style::bold, render_spans(line.substr(after_hashes + 1))) + "\n";
    } else {
      text += render_spans(line) + "\n";
    }
  }
  return text;
}

}  // namespace judge::cli
