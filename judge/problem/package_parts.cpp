#include "judge/problem/package_parts.hpp"

#include <cmath>

#include "judge/problem/package_files.hpp"

namespace judge {
namespace {

Duration parse_seconds(std::string_view text, const fs::path& file) {
  const std::optional<double> seconds = parse_number(trim(text));
  if (!seconds || *seconds < 0.01 || *seconds > 3600) {
    refuse_package({file}, "expected a time limit from 0.01 to 3600 seconds, such as 2");
  }
  return Duration(std::llround(*seconds * 1e6));
}

// `\name{text}` becomes the text, between `before` and `after`.
void replace_tex_command(std::string& text, const std::string& name, const std::string& before,
                         const std::string& after) {
  const std::string opening = "\\" + name + "{";
  for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos; ++at) {
    const std::size_t end = text.find_first_of("{}", at + opening.size());
    if (end == std::string::npos || text[end] == '{') continue;
    text.replace(end, 1, after);
    text.replace(at, opening.size(), before);
  }
}

}  // namespace

Yaml read_optional_yaml(const fs::path& file, const Package& package) {
  return Yaml::parse(package.substitute(read_optional_text(file, package)), file);
}

std::string read_optional_text(const fs::path& file, const Package& package) {
  if (!fs::exists(fs::symlink_status(file))) return "";
  package.require_inside(file);
  return read_text(file, mib(1));
}

bool read_side_files(Problem& problem, const Package& package) {
  bool has_limit = false;
  const fs::path plain = package.root / ".timelimit";
  if (const std::string text = read_optional_text(plain, package); !text.empty()) {
    problem.limits.time = parse_seconds(text, plain);
    has_limit = true;
  }
  const fs::path ini = package.root / "domjudge-problem.ini";
  for (const std::string& line : split_lines(read_optional_text(ini, package))) {
    const std::size_t equals = line.find('=');
    if (equals == std::string::npos) continue;
    const std::string key(trim(line.substr(0, equals)));
    std::string value(trim(line.substr(equals + 1)));
    if (value.size() > 1 && std::string_view("'\"").contains(value.substr(0, 1))) {
      value = value.substr(1, value.find(value[0], 1) - 1);
    }
    if (key == "name" && problem.title.en.empty()) problem.title.en = value;
    if (key == "timelimit") problem.limits.time = parse_seconds(value, ini);
    has_limit = has_limit || key == "timelimit";
    if (key.starts_with("special_") && !value.empty()) {
      refuse_package({ini}, key + " names a program on a DOMjudge server, which is not supported");
    }
  }
  return has_limit;
}

std::string markdown_of_tex(std::string text) {
  Words lines = split_lines(text);
  std::erase_if(lines, [](const std::string& line) {
    const std::string_view start = trim(line);
    return start.starts_with('%') || start.starts_with("\\problemname") ||
           start.ends_with("{itemize}") || start.ends_with("{enumerate}");
  });
  text = replace_all(join(lines, "\n"), "\\item ", "- ");
  for (const char* name : {"section*", "section", "subsection*"}) {
    replace_tex_command(text, name, "## ", "\n");
  }
  for (const char* name : {"emph", "textit"}) replace_tex_command(text, name, "*", "*");
  replace_tex_command(text, "textbf", "**", "**");
  replace_tex_command(text, "texttt", "`", "`");
  return std::string(trim(text)) + "\n";
}

std::optional<Comparison> stock_comparison(const std::string& name) {
  using Kind = Comparison::Kind;
  const auto within = [](double error) { return Comparison{Kind::tolerance, error, error}; };
  if (has({"wcmp", "ncmp", "icmp", "hcmp"}, name)) return Comparison();
  if (name == "lcmp") return Comparison{.spacing = Comparison::Spacing::line_breaks};
  if (name == "fcmp") return Comparison{Kind::strict_lines};
  if (name == "yesno" || name == "nyesno") return Comparison{.ignore_case = true};
  if (name == "rcmp" || name == "acmp") return Comparison{Kind::tolerance, 1.5e-6};
  if (name == "rcmp4") return within(1e-4);
  if (name == "rcmp6" || name == "dcmp") return within(1e-6);
  if (name == "rcmp9") return within(1e-9);
  return std::nullopt;
}

std::string checked_file_name(const std::string& name, const Place& place) {
  if (name.size() > 100 || name.starts_with('.') || name.find_first_of("/\\*?[") != name.npos) {
    refuse_package(place, "`" + name + "` is not a plain name for a file");
  }
  return name;
}

void choose_reference(Problem& problem) {
  for (const char* extension : {".cpp", ".cc", ".cxx", ".c", ".java", ".py"}) {
    for (Solution& solution : problem.solutions) {
      if (!solution.is_right() || solution.file.extension() != extension) continue;
      solution.is_reference = true;
      problem.reference_index = &solution - problem.solutions.data();
      return;
    }
  }
}

}  // namespace judge
