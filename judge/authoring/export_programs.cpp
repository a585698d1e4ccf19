#include "judge/authoring/export_programs.hpp"

#include <algorithm>
#include <set>

namespace judge {
namespace {

// DOMjudge takes no folders inside a program, so the headers are written into its one file.
std::string with_headers_inside(const Source& source, const SourceFile& file,
                                std::set<std::string>& done) {
  std::string text;
  for (const std::string& line : split_lines(file.text())) {
    if (trim(line) == "#pragma once") continue;
    const Words included = quoted_includes(line);
    const auto header = std::ranges::find_if(source.files, [&](auto& each) {
      return !included.empty() &&
             (each.name == (fs::path(file.name).parent_path() / included[0]).lexically_normal() ||
              each.name == fs::path(included[0]).lexically_normal());
    });
    if (header == source.files.end()) {
      text += line + "\n";
    } else if (done.insert(header->name).second) {
      text += with_headers_inside(source, *header, done);
    }
  }
  return text;
}

std::string icpc_name_of(Verdict verdict) {
  constexpr const char* names[] = {"CORRECT",      "WRONG-ANSWER", "TIMELIMIT",      "RUN-ERROR",
                                   "OUTPUT-LIMIT", "RUN-ERROR",    "COMPILER-ERROR", "JUDGE-ERROR"};
  return names[static_cast<int>(verdict)];
}

std::string folder_for(const Words& results) {
  const std::pair<const char*, const char*> folders[] = {{"CORRECT", "accepted"},
                                                         {"WRONG-ANSWER", "wrong_answer"},
                                                         {"TIMELIMIT", "time_limit_exceeded"},
                                                         {"RUN-ERROR", "run_time_error"},
                                                         {"OUTPUT-LIMIT", "output_limit"},
                                                         {"COMPILER-ERROR", "compiler_error"}};
  for (const auto& [result, folder] : folders) {
    if (results == Words{result}) return folder;
  }
  return has(results, "CORRECT") ? "mixed" : "rejected";
}

class ProgramExport {
 public:
  ProgramExport(Workshop& workshop, const ExportFiles& files, const AddFile& add)
      : workshop_(workshop), files_(files), add_(add) {}

  /// `role` is the adapter's name for it.
  void add_tool(const fs::path& file, const std::string& path, const std::string& role) const {
    const Source source = read(file);
    std::string text = text_of(source);
    const bool is_testlib = workshop_.problem().convention == Convention::testlib;
    if (source.language == "cpp" && (is_testlib || role != "validator")) {
      text = "#define ADAPT_" + std::string(is_testlib ? "testlib_" : "kit_") + role + "\n" +
             read_text(files_.adapters / "adapter.hpp", largest_source) + text;
      text = replace_all(text, "#pragma once\n", "");
    } else if (is_testlib) {
      throw BadInput("cannot export " + file.string() +
                     ": testlib's convention is adapted only in C++");
    }
    add_(path + file.extension().string(), File::in_memory(text));
  }

  void add_solution(const Solution& solution) {
    Words results;
    for (const Verdict verdict : solution.expected) {
      if (!has(results, icpc_name_of(verdict))) results.push_back(icpc_name_of(verdict));
    }
    const bool is_scored = !workshop_.problem().groups.empty();
    const std::string folder = is_scored && !solution.is_right() && !has(results, "CORRECT")
                                   ? "rejected"
                                   : folder_for(results);
    const Source source = read(solution.file);
    std::string text = text_of(source);
    if (folder == "rejected" || folder == "mixed") {
      text += (source.language == "python" ? "#" : "//") +
              (" @EXPECTED_RESULTS@: " + join(results, ", ")) + "\n";
    }
    std::string path = "submissions/" + folder + "/" + solution.file.filename().string();
    // In a folder of its own, it keeps the name that a Java class needs.
    for (int copy = 2; !paths_.insert(path).second; ++copy) {
      path = "submissions/" + folder + "/" + solution.file.stem().string() + std::to_string(copy) +
             "/" + solution.file.filename().string();
    }
    add_(path, File::in_memory(text));
  }

 private:
  Source read(const fs::path& file) const {
    return read_authored_source(file, files_.library, workshop_.toolchain().languages());
  }

  static std::string text_of(const Source& source) {
    std::set<std::string> done = {source.files[0].name};
    return with_headers_inside(source, source.files[0], done);
  }

  Workshop& workshop_;
  const ExportFiles& files_;
  const AddFile& add_;
  std::set<std::string> paths_;
};

}  // namespace

bool needs_own_comparer(const Problem& problem) {
  return problem.comparison.kind == Comparison::Kind::tolerance &&
         problem.comparison.exact_integers.value_or(false);
}

void export_programs(Workshop& workshop, const ExportFiles& files, const AddFile& add) {
  const Problem& problem = workshop.problem();
  ProgramExport programs(workshop, files, add);
  const std::string checker = "output_validators/checker/checker";
  if (!problem.validator.empty())
    programs.add_tool(problem.validator, "input_validators/validator/validator", "validator");
  if (!problem.checker.empty()) programs.add_tool(problem.checker, checker, "checker");
  if (!problem.interactor.empty()) programs.add_tool(problem.interactor, checker, "interactor");
  if (needs_own_comparer(problem))
    add(checker + ".cpp", open_given(files.adapters / "exact_integers.cpp"));
  for (const Solution& solution : problem.solutions) {
    if (!solution.small_only) programs.add_solution(solution);
  }
}

}  // namespace judge
