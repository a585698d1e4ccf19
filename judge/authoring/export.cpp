#include "judge/authoring/export.hpp"

#include <algorithm>
#include <format>

#include "judge/authoring/export_programs.hpp"
#include "judge/problem/documents.hpp"

namespace judge {
namespace {

std::string yaml_string(const std::string& text) {
  return "'" + replace_all(replace_all(text, "'", "''"), "\n", " ") + "'";
}

std::int64_t whole_mib(Bytes bytes) { return (bytes + mib(1) + Bytes{-1}).count / mib(1).count; }

// The same for every export, so that a judge knows a new one for the same problem.
std::string uuid_of(const Problem& problem) {
  const Hash hash = hash_of({"uuid", problem.slug, problem.title.in(Tongue::english)});
  return std::format("{}-{}-4{}-8{}-{}", hash.substr(0, 8), hash.substr(8, 4), hash.substr(13, 3),
                     hash.substr(17, 3), hash.substr(20));
}

bool has_custom_validation(const Problem& problem) {
  return !problem.checker.empty() || !problem.interactor.empty() || needs_own_comparer(problem);
}

std::string constants_as_flags(const Problem& problem) {
  return problem.convention == Convention::kit ? join(problem.constants, " ") : "";
}

std::string validator_flags_of(const Problem& problem) {
  const Comparison& rule = problem.comparison;
  if (needs_own_comparer(problem)) return std::format("{} {}", rule.absolute, rule.relative);
  if (has_custom_validation(problem)) return constants_as_flags(problem);
  std::string flags = "case_sensitive";
  if (rule.kind == Comparison::Kind::exact) flags += " space_change_sensitive";
  if (rule.kind == Comparison::Kind::tolerance) {
    flags += std::format(" float_absolute_tolerance {} float_relative_tolerance {}", rule.absolute,
                         rule.relative);
  }
  return flags;
}

std::string problem_yaml_of(const Problem& problem, Bytes largest_answer) {
  std::string yaml = std::format("name: {}\nuuid: {}\n",
                                 yaml_string(problem.title.in(Tongue::english)), uuid_of(problem));
  if (!problem.source.empty()) yaml += "source: " + yaml_string(problem.source) + "\n";
  if (!problem.groups.empty()) yaml += "type: scoring\n";
  if (has_custom_validation(problem)) {
    yaml +=
        problem.interactor.empty() ? "validation: custom\n" : "validation: custom interactive\n";
  }
  if (const std::string flags = validator_flags_of(problem); !flags.empty()) {
    yaml += "validator_flags: " + yaml_string(flags) + "\n";
  }
  return yaml +
         std::format("limits:\n  memory: {}\n  output: {}\n", whole_mib(problem.limits.memory),
                     whole_mib(std::max(problem.limits.output, largest_answer * 2 + kib(1))));
}

class PackageExport {
 public:
  PackageExport(Workshop& workshop, const AddFile& add) : workshop_(workshop), add_(add) {}

  void add_tests(const TestSet& set) {
    const std::size_t width = std::to_string(set.tests.size()).size();
    for (const Test& test : set.tests) {
      const TestSpec& spec = *test.spec;
      // Tests run in the order of their names.
      const std::string stem = std::format("{}/{:0{}}-{}", folder_of(spec),
                                           &test - set.tests.data() + 1, width, spec.name);
      const TestCase files = test.open(workshop_.toolchain().cache());
      const bool shows_answer = spec.is_sample() && problem_.interactor.empty();
      add_(stem + ".in", files.input);
      add_(stem + ".ans", shows_answer ? shown_text(spec) : files.answer);
      if (spec.is_sample() && !shows_answer) add_(stem + ".interaction", shown_text(spec));
      largest_answer_ = std::max(largest_answer_, files.answer.size());
    }
  }

  void add_settings() const {
    const double seconds = std::chrono::duration<double>(problem_.limits.time).count();
    add_text("problem.yaml", problem_yaml_of(problem_, largest_answer_));
    add_text("domjudge-problem.ini", std::format("timelimit = {}\n", seconds));
    add_text(".timelimit", std::format("{}\n", seconds));
    std::string top = "input_validator_flags: " + yaml_string(constants_as_flags(problem_)) + "\n";
    if (!problem_.groups.empty()) {
      top += std::format("on_reject: continue\ngrader_flags: first_error\nrange: 0 {}\n",
                         problem_.full_points);
      add_group_settings();
    }
    add_text("data/testdata.yaml", top);
  }

  void add_statement() const {
    const std::string& title = problem_.title.in(Tongue::english);
    Problem bare = problem_;
    bare.dialogues.clear();  // Others show the files of the samples themselves.
    const std::string english = read_statement(bare, Tongue::english);
    add_text("problem_statement/problem.en.tex",
             "\\problemname{" + escape_for_tex(title) + "}\n\n" + tex_of_markdown(english));
    std::string plain = "# " + title + "\n\n" + read_statement(problem_, Tongue::english);
    if (read_statement(bare, Tongue::chinese) != english) {
      plain += "\n# " + problem_.title.in(Tongue::chinese) + "\n\n" +
               read_statement(problem_, Tongue::chinese);
    }
    add_text("problem.txt", plain);
  }

 private:
  void add_text(const std::string& path, const std::string& text) const {
    add_(path, File::in_memory(text));
  }

  static File shown_text(const TestSpec& sample) {
    return File::in_memory(read_written_input({.file = sample.shown_answer}));
  }

  std::string folder_of(const TestSpec& test) const {
    if (test.is_sample()) return "data/sample";
    const auto is_its = [&](const TestSpec& other) { return other.group == test.group; };
    const auto first = std::ranges::find_if(problem_.tests, is_its);
    // Numbered by its first test, since a group's name may hold anything.
    return test.group.empty()
               ? "data/secret"
               : std::format("data/secret/group{:05}", first - problem_.tests.begin() + 1);
  }

  void add_group_settings() const {
    add_text("data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted\n");
    Words done;
    for (const TestSpec& test : problem_.tests) {
      if (has(done, test.group)) continue;
      done.push_back(test.group);
      add_text(
          folder_of(test) + "/testdata.yaml",
          std::format(
              "on_reject: break\ngrader_flags: first_error min\naccept_score: {0}\nrange: 0 {0}\n",
              test.is_sample() ? 0 : test.worth.accepted));
    }
  }

  Workshop& workshop_;
  const Problem& problem_ = workshop_.problem();
  const AddFile& add_;
  Bytes largest_answer_;
};

}  // namespace

void export_problem(Workshop& workshop, const TestSet& tests, const ExportFiles& files,
                    const AddFile& add) {
  PackageExport package(workshop, add);
  export_programs(workshop, files, add);
  package.add_statement();
  package.add_tests(tests);
  package.add_settings();
}

}  // namespace judge
