#include "judge/cli/class_options.hpp"

#include <unistd.h>

namespace judge::cli {
namespace {

fs::path real_place(const fs::path& path) {
  std::error_code error;
  const fs::path place = fs::weakly_canonical(fs::absolute(path, error), error);
  return place.has_filename() ? place : place.parent_path();
}

bool lies_within(const fs::path& inner, const fs::path& outer) {
  const fs::path relative = real_place(inner).lexically_relative(real_place(outer));
  return !relative.empty() && *relative.begin() != "..";
}

void refuse_if_input(const Arguments& arguments, const std::string& option, const fs::path& path) {
  std::error_code error;
  for (const std::string& input : arguments.all("PATH") + arguments.all("FILE") +
                                      arguments.all("--gradebook") + arguments.all("--starter")) {
    if (fs::equivalent(path, input, error)) {
      throw BadInput(option + " would replace " + input +
                     ", which is an input; choose another name");
    }
  }
}

}  // namespace

std::vector<Problem> problems_in(const Arguments& arguments, const Judge& judge) {
  std::vector<Problem> problems;
  for (const std::string& name : arguments.all("--problem")) {
    problems.push_back(judge.course().find(name));
  }
  if (problems.empty()) throw BadInput("give --problem, once for each problem");
  return problems;
}

HandIns hand_ins_in(const Arguments& arguments, Judge& judge, const ProblemNames& names) {
  SortingChoices choices{.assigned = read_pairs(arguments.all("--assign"), assign_option.value)};
  for (auto& [path, problem] : choices.assigned) {
    if (!has(names.asked(), problem)) problem = judge.course().find(problem).slug;
  }
  if (arguments.has("--layout")) choices.platform = platform_named(arguments.text("--layout"));
  return sort_hand_ins(read_download(arguments.text("PATH"), judge.languages()), names,
                       judge.languages(), choices);
}

void require_safe_output(const Arguments& arguments, const std::string& option,
                         const std::string& extension) {
  if (!arguments.has(option)) return;
  const fs::path path = real_place(arguments.text(option));
  refuse_if_input(arguments, option, path);
  const fs::path download = arguments.text("PATH");
  if (!download.empty() && lies_within(path, download) &&
      (path.parent_path() != real_place(download) || path.extension() != extension)) {
    throw BadInput(option + " is among the students' files; choose a place outside them");
  }
  std::error_code error;
  if ((fs::exists(path, error) && !fs::is_regular_file(path, error)) ||
      !fs::is_directory(path.parent_path(), error) ||
      ::access(path.parent_path().c_str(), W_OK) < 0) {
    throw BadInput("cannot write " + arguments.text(option) +
                   ": it must be an ordinary file in a folder that you can write to");
  }
}

void require_safe_report(const Arguments& arguments) {
  if (!arguments.has("--report")) return;
  const fs::path folder = arguments.text("--report");
  if (lies_within(folder, arguments.text("PATH")) ||
      lies_within(arguments.text("PATH"), folder / "feedback")) {
    throw BadInput("--report is among the students' files; choose a place outside them");
  }
  for (const char* name : {"index.html", "grades.csv", "similar.html"}) {
    refuse_if_input(arguments, "--report", folder / name);
  }
  if (arguments.has("--gradebook") &&
      real_place(arguments.text("--out")) == real_place(folder / "grades.csv")) {
    throw BadInput("--report writes a grades.csv of its own; give --out another name");
  }
  make_private_folder(folder, "--report");
}

}  // namespace judge::cli
