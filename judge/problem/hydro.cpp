#include <algorithm>
#include <map>

#include "judge/problem/formats.hpp"
#include "judge/problem/hydro_subtasks.hpp"
#include "judge/problem/package_files.hpp"
#include "judge/problem/package_parts.hpp"
#include "judge/problem/pairing.hpp"

namespace judge {
namespace {

std::string program_name(const Yaml& yaml) { return (yaml.is_map() ? yaml["file"] : yaml).text(); }

fs::path hydro_file(const Yaml& yaml, const Package& package) {
  const std::string name = program_name(yaml);
  yaml.finish();
  package.require_inside(package.library / name);
  return package.library / name;
}

// Such a file would be ignored, and right answers rejected.
void refuse_stray_checker(const fs::path& folder, const Package& package) {
  for (const char* stem : {"checker", "check", "chk", "spj", "interactor", "output_validator"}) {
    for (const char* ending : {".cpp", ".cc", ".c", "", "s"}) {
      const fs::path file = folder / (std::string(stem) + ending);
      if (!fs::exists(file)) continue;
      refuse_package({file}, "nothing says how to call this. Name it and its `checker_type` in " +
                                 (package.library / "config.yaml").string() + ", or remove it");
    }
  }
}

void read_hydro_checker(const Yaml& config, Problem& problem, const Package& package) {
  static const std::map<std::string, Convention> conventions = {
      {"testlib", Convention::testlib}, {"kattis", Convention::icpc},
      {"hustoj", Convention::hustoj},   {"qduoj", Convention::qduoj},
      {"lemon", Convention::lemon},     {"syzoj", Convention::syzoj}};
  const Yaml checker = config["checker"];
  const Yaml type = config["checker_type"];
  if (!is_given(type)) {
    if (is_given(checker)) return checker.complain("say how it is called, with `checker_type`");
    refuse_stray_checker(package.library, package);
  }
  const std::string kind = is_given(type) ? type.text() : "default";
  if (kind == "default" || kind == "strict") {
    if (package.format == Format::plain) return;
    problem.comparison.kind =
        kind == "strict" ? Comparison::Kind::strict_lines : Comparison::Kind::lines;
  } else if (!conventions.contains(kind)) {
    type.complain_of_value("default, strict, testlib, kattis, hustoj, qduoj, lemon or syzoj");
  } else if (const std::string name = program_name(checker);
             kind == "testlib" && !name.contains(".")) {
    const std::optional<Comparison> stock = stock_comparison(name);
    if (!stock) checker.complain("`" + name + "` is not built in; give its source, with testlib.h");
    problem.comparison = stock.value_or(Comparison());
  } else {
    problem.checker = hydro_file(checker, package);
    problem.convention = conventions.at(kind);
  }
}

Words read_hydro_languages(const Yaml& yaml) {
  static const std::map<std::string, std::string> ours = {{"cc", "cpp"}, {"py", "python"}};
  Words languages;
  for (const std::string& name : yaml.texts()) {
    const std::string family = split(name, '.')[0];
    const std::string id = ours.contains(family) ? ours.at(family) : family;
    if (name != "py.py2" && !has(languages, id)) languages.push_back(id);
  }
  return languages;
}

// Sources are compiled with the submission; anything else is there when it runs.
TestRules read_extra_files(const Yaml& yaml, Package& package) {
  static const std::map<std::string, Words> users = {
      {".h", {"c", "cpp"}}, {".hpp", {"cpp"}}, {".py", {"python"}}};
  TestRules rules;
  for (const Yaml& item : is_given(yaml) ? yaml.items() : std::vector<Yaml>()) {
    const fs::path path = hydro_file(item, package);
    const std::string extension = path.extension();
    if (extension == ".sh")
      item.complain("scripts that compile or run a submission are not supported");
    if (!users.contains(extension)) {
      rules.files.push_back({path.filename(), path});
      continue;
    }
    for (const std::string& language : users.at(extension)) {
      package.included[language].push_back({path.filename(), path});
    }
  }
  return rules;
}

void complain_of_unsupported(const Yaml& config) {
  for (const char* key : {"time_limit_rate", "memory_limit_rate", "multi_pass"}) {
    const Yaml value = config[key];
    const bool is_empty = !is_given(value) || (value.is_map() && value.entries().empty());
    if (!is_empty) value.complain("this is not supported");
  }
  // Headers are found by their includes, but a checker's folder has no other files.
  const Yaml extras = config["judge_extra_files"];
  for (const Yaml& item : is_given(extras) ? extras.items() : std::vector<Yaml>()) {
    if (has({".h", ".hpp"}, fs::path(program_name(item)).extension().string())) continue;
    item.complain("only headers are supported here");
  }
}

void read_hydro_config(const Yaml& config, Problem& problem, Package& package) {
  static const Words keys = split_words(
      "type time memory checker_type checker interactor validator filename user_extra_files "
      "judge_extra_files langs detail cases subtasks score time_limit_rate memory_limit_rate "
      "subType target answers manager num_processes multi_pass");
  if (!config.is_null()) config.with_keys(keys);
  const std::string type = is_given(config["type"]) ? config["type"].text() : "default";
  if (type != "default" && type != "interactive") {
    refuse_package(config["type"].place(),
                   "`" + type + "` problems are not supported, only `default` and `interactive`");
  }
  complain_of_unsupported(config);
  if (is_given(config["time"])) problem.limits.time = read_hydro_time(config["time"]);
  if (is_given(config["memory"])) problem.limits.memory = read_hydro_memory(config["memory"]);
  if (type == "interactive") {
    problem.interactor = hydro_file(config["interactor"], package);
    problem.convention = Convention::testlib;
  } else {
    read_hydro_checker(config, problem, package);
  }
  if (is_given(config["validator"]))
    package.validators = {hydro_file(config["validator"], package)};
  if (const Yaml name = config["filename"]; is_given(name) && !name.text().empty()) {
    problem.input_file = checked_file_name(name.text() + ".in", name.place());
    problem.output_file = name.text() + ".out";
  }
  if (is_given(config["langs"]) && !config["langs"].items().empty()) {
    package.languages = read_hydro_languages(config["langs"]);
  }
}

void read_hydro_texts(Problem& problem, Package& package) {
  const Yaml about = read_optional_yaml(package.root / "problem.yaml", package);
  if (about["title"]) problem.title.en = about["title"].text();
  const auto first_of = [&](const Words& names) {
    for (const std::string& name : names) {
      std::string text = read_optional_text(package.root / name, package);
      if (!text.empty()) return text;
    }
    return std::string();
  };
  package.statement = {first_of({"problem_en.md", "statement.en.md", "problem.md", "statement.md"}),
                       first_of({"problem_zh.md", "statement.zh.md"})};
}

}  // namespace

void read_hydro(Problem& problem, Package& package) {
  const bool is_plain = package.format == Format::plain;
  if (fs::is_directory(package.root / "testdata")) package.library = package.root / "testdata";
  if (const fs::path luogu = package.library / "config.yml"; fs::exists(luogu)) {
    refuse_package({luogu}, "this is not read; Hydro's settings go in config.yaml");
  }
  if (!is_plain) problem.limits.time = std::chrono::seconds(1);
  read_hydro_texts(problem, package);
  read_side_files(problem, package);
  const Yaml config = read_optional_yaml(package.library / "config.yaml", package);
  read_hydro_config(config, problem, package);
  const TestRules rules = read_extra_files(config["user_extra_files"], package);
  config.finish();
  if (is_plain) {
    problem.tests = pair_tests(package.library, package, true);
  } else {
    read_subtasks(config, rules, problem, package);
  }
  config.finish();
}

}  // namespace judge
