#include "judge/authoring/export.hpp"

namespace judge {
namespace {

std::string tex_of_line(std::string_view line) {
  struct Span {
    std::string_view mark;
    const char* command;
  };
  constexpr Span spans[] = {
      {"$$", ""}, {"$", ""}, {"`", "\\texttt"}, {"**", "\\textbf"}, {"*", "\\emph"}};
  std::string tex;
  while (!line.empty()) {
    std::size_t taken = 0;
    for (const auto& [mark, command] : spans) {
      const std::size_t end = line.starts_with(mark) ? line.find(mark, mark.size()) : line.npos;
      if (end == line.npos) continue;
      taken = end + mark.size();
      const std::string_view inside = line.substr(mark.size(), end - mark.size());
      if (mark[0] == '$') {
        tex += line.substr(0, taken);
      } else {
        tex += command + ("{" + (mark == "`" ? escape_for_tex(inside) : tex_of_line(inside)) + "}");
      }
      break;
    }
    if (taken == 0) tex += escape_for_tex(line.substr(0, taken = 1));
    line.remove_prefix(taken);
  }
  return tex;
}

}  // namespace

std::string escape_for_tex(std::string_view text) {
  std::string tex;
  for (const char c : text) {
    if (c == '\\') {
      tex += "\\textbackslash{}";
    } else if (c == '^' || c == '~') {
      tex += {'\\', c, '{', '}'};
    } else {
      if (std::string_view("#$%&_{}").contains({&c, 1})) tex += '\\';
      tex += c;
    }
  }
  return tex;
}

std::string tex_of_markdown(const std::string& markdown) {
  std::string tex;
  bool in_code = false;
  bool in_maths = false;
  bool in_list = false;
  for (const std::string& line : split_lines(markdown + "\n\n")) {
    const bool is_item =
        !in_code && !in_maths && (line.starts_with("- ") || line.starts_with("* "));
    if (is_item != in_list && (is_item || !line.starts_with(' '))) {
      tex += (in_list = is_item) ? "\\begin{itemize}\n" : "\\end{itemize}\n";
    }
    if (line.starts_with("```")) {
      tex += (in_code = !in_code) ? "\\begin{verbatim}" : "\\end{verbatim}";
    } else if (in_code || in_maths || line == "$$") {
      in_maths = !in_code && in_maths != (line == "$$");
      tex += line;
    } else if (const std::size_t space = line.find(' ');
               line.starts_with('#') && space != line.npos) {
      tex += "\\section*{" + tex_of_line(line.substr(space + 1)) + "}";
    } else {
      tex += is_item ? "\\item " + tex_of_line(line.substr(2)) : tex_of_line(line);
    }
    tex += "\n";
  }
  return std::string(trim(tex)) + "\n";
}

}  // namespace judge
