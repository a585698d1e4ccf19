#include "judge/problem/documents.hpp"

#include <algorithm>

#include "judge/problem/package.hpp"

namespace judge {
namespace {

constexpr Bytes largest_document = mib(1);

std::string fill_constants(std::string text, const Words& constants, const fs::path& file) {
  for (const std::string& constant : constants) {
    const std::size_t equals = constant.find('=');
    text = replace_all(text, "{{" + constant.substr(0, equals) + "}}", constant.substr(equals + 1));
  }
  constexpr const char* name_characters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
  for (std::size_t at = 0; (at = text.find("{{", at)) != std::string::npos; ++at) {
    const std::size_t end = text.find_first_not_of(name_characters, at + 2);
    if (end == std::string::npos || text.compare(end, 2, "}}") != 0) continue;
    if (std::isalpha(static_cast<unsigned char>(text[at + 2])) == 0) continue;
    const auto line = static_cast<int>(std::count(text.begin(), text.begin() + at, '\n') + 1);
    throw BadSpec(
        {{{file, line}, "statement", "the spec has no constant " + text.substr(at, end + 2 - at)}});
  }
  return text;
}

std::string read_document(const fs::path& stem, Tongue tongue, const Words& constants) {
  const bool chinese = tongue == Tongue::chinese;
  for (const char* ending : {chinese ? ".zh.md" : ".en.md", chinese ? ".en.md" : ".zh.md"}) {
    const fs::path file = stem.string() + ending;
    if (fs::exists(file)) return fill_constants(read_text(file, largest_document), constants, file);
  }
  return "";
}

std::string with_final_newline(std::string text) {
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

// A statement cannot show blanks at the end of a line or of the file, so there they are slips.
std::string without_trailing_blanks(const std::string& text) {
  std::string tidy;
  for (const std::string& line : split_lines(text)) {
    tidy.append(line, 0, line.find_last_not_of(" \t") + 1) += '\n';
  }
  return tidy.erase(tidy.find_last_not_of('\n') + 1);
}

}  // namespace

std::string read_statement(const Problem& problem, Tongue tongue) {
  std::string text = problem.package
                         ? problem.package->statement.in(tongue)
                         : read_document(problem.folder() / "statement", tongue, problem.constants);
  const auto add_note = [&](const Localised& words, const std::string& file) {
    if (!file.empty()) text += "\n" + words.in(tongue) + " `" + file + "`\n";
  };
  add_note({"Read the input from the file", "输入文件："}, problem.input_file);
  add_note({"Write the output to the file", "输出文件："}, problem.output_file);
  for (const fs::path& dialogue : problem.dialogues) {
    const Localised heading = {
        "Sample dialogue\n\nYour program reads the lines marked `<`, and writes those marked `>`.",
        "交互样例\n\n以 `<` 开头的行由程序读入，以 `>` 开头的行由程序输出。"};
    text += "\n## " + heading.in(tongue) + "\n\n```\n" +
            with_final_newline(read_text(dialogue, largest_document)) + "```\n";
  }
  return text;
}

std::string read_editorial(const Problem& problem, Tongue tongue) {
  if (problem.package) return "";
  return read_document(problem.reference().file.parent_path() / "editorial", tongue,
                       problem.constants);
}

std::string read_reference(const Problem& problem) {
  const fs::path& file = problem.reference().file;
  if (file.empty()) throw BadInput(problem.slug + " comes with no solution");
  if (problem.package) problem.package->require_inside(file);
  return read_text(file, largest_document);
}

std::string read_introduction(const Course& course, const Chapter& chapter, Tongue tongue) {
  return read_document(course.folder() / "chapters" / chapter.id, tongue, {});
}

std::vector<Sample> read_samples(const Problem& problem) {
  std::vector<Sample> samples;
  for (const TestSpec& test : problem.tests) {
    if (!test.is_sample() || !problem.interactor.empty()) continue;
    samples.push_back({read_written_input(test),
                       with_final_newline(read_text(test.shown_answer, largest_test_file))});
  }
  return samples;
}

std::string read_written_input(const TestSpec& test) {
  const std::string text = test.file.empty() ? test.text : read_text(test.file, largest_test_file);
  return with_final_newline(test.is_sample() && !test.rules ? without_trailing_blanks(text) : text);
}

}  // namespace judge
