#include "judge/authoring/editing.hpp"

#include <algorithm>
#include <format>
#include <map>

#include "judge/base/hash.hpp"
#include "judge/base/interrupt.hpp"

namespace judge {
namespace {

// Whether it can stand in the spec, between double quotes, with only its newlines spelt out.
bool fits_inline(const File& input) {
  const auto is_plain = [](char c) {
    return c == '\n' || (c >= ' ' && c <= '~' && c != '"' && c != '\\');
  };
  if (input.size() > Bytes{60}) return false;
  const std::string text = input.read_all();
  return std::ranges::all_of(text, is_plain);
}

const TestSpec& test_to_precede(const Problem& problem) {
  const auto& tests = problem.tests;
  const auto generated =
      std::ranges::find_if(tests, [](const TestSpec& test) { return !test.generate.empty(); });
  return generated != tests.end() ? *generated : tests.back();
}

}  // namespace

void start_problem(const fs::path& folder, const fs::path& model) {
  std::error_code error;
  if (fs::exists(folder, error) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    throw BadInput(folder.string() + " is in use; name a new or empty folder");
  }
  if (!fs::is_directory(model)) throw std::runtime_error(model.string() + " is not installed");
  const Uninterrupted whole;
  fs::create_directories(folder, error);
  if (!error) fs::copy(model, folder, fs::copy_options::recursive, error);
  if (error) throw BadInput("cannot write to " + folder.string() + ": " + error.message());
}

Words add_tests(const Problem& problem, const std::vector<File>& inputs) {
  std::map<std::string, File> tests;
  for (const File& input : inputs) tests["case-" + hash_of_file(input).substr(0, 6)] = input;
  for (const TestSpec& test : problem.tests) tests.erase(test.name);
  if (tests.empty()) return {};

  const TestSpec& next = test_to_precede(problem);
  Words lines = split(read_text(problem.spec, mib(1)), '\n');
  const std::string line = lines.at(next.place.line - 1);
  if (!trim(line).starts_with("- ")) {
    throw BadInput("to add tests, start each test in " + problem.spec.string() +
                   " on a line of its own, with `- `");
  }
  const std::string group = next.group.empty() ? "" : ", group: \"" + next.group + "\"";
  Words names;
  for (const auto& [name, input] : tests) {
    std::string content = "file: tests/" + name + ".in";
    if (fits_inline(input)) {
      content = "input: \"" + replace_all(input.read_all(), "\n", "\\n") + "\"";
    } else {
      fs::create_directories(problem.folder() / "tests");
      write_file(problem.folder() / "tests" / (name + ".in"), input);
    }
    lines.insert(lines.begin() + next.place.line - 1 + std::ssize(names),
                 std::format("{}- {{name: {}, {}{}}}", line.substr(0, line.find('-')), name,
                             content, group));
    names.push_back(name);
  }
  write_file(problem.spec, join(lines, "\n"));
  return names;
}

}  // namespace judge
