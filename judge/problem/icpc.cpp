#include "judge/problem/icpc.hpp"

#include <algorithm>
#include <cmath>

#include "judge/base/encoding.hpp"
#include "judge/problem/formats.hpp"
#include "judge/problem/package_files.hpp"
#include "judge/problem/package_parts.hpp"

namespace judge {
namespace {

Words words_in(const Yaml& yaml) {
  return is_given(yaml) ? split_words(join(yaml.texts(), " ")) : Words();
}

Duration seconds_in(const Yaml& yaml) {
  return Duration(std::llround(yaml.number(0.01, 3600) * 1e6));
}

std::string our_language(const std::string& code) {
  return code == "python3" ? "python" : code == "default" ? "" : code;
}

constexpr const char* icpc_problem_keys =
    "problem_format_version name uuid author credits source source_url license rights_owner "
    "embargo_until version keywords type validation validator_flags limits grading scoring "
    "languages allow_file_writing constants";
constexpr const char* icpc_limit_keys =
    "memory output code compilation_time compilation_memory validation_time validation_memory "
    "validation_output validation_passes time_multiplier time_safety_margin time_limit "
    "time_resolution time_multipliers";

IcpcSettings read_icpc_type(const Yaml& root, const Words& kinds) {
  const Yaml version = root["problem_format_version"];
  const std::string name = is_given(version) ? version.text() : "legacy";
  if (!name.starts_with("legacy") && !name.starts_with("2023-07") && !name.starts_with("2025-09")) {
    version.complain_of_value("legacy, 2023-07-draft or 2025-09");
  }
  const Words known = {"pass-fail", "scoring", "interactive", "default", "custom", "score"};
  for (const std::string& kind : kinds) {
    if (has(known, kind)) continue;
    refuse_package(
        root[has(words_in(root["type"]), kind) ? "type" : "validation"].place(),
        "`" + kind + "` problems are not supported; the known words are " + join(known, ", "));
  }
  for (const char* key : {"grading", "scoring"}) {
    if (const Yaml objective = root[key]["objective"]; words_in(objective) == Words{"min"}) {
      objective.complain(
          "`min` is not supported: here a score runs from 0 to 100, and more is better");
    }
  }
  return {name.starts_with("legacy"), has(kinds, "scoring"), has(kinds, "score"),
          words_in(root["validator_flags"])};
}

void read_icpc_limits(const Yaml& limits, const IcpcSettings& settings, Problem& problem,
                      Package& package) {
  const auto number = [](const Yaml& yaml, double usual, double least, double most) {
    return is_given(yaml) ? yaml.number(least, most) : usual;
  };
  problem.limits.memory = mib(std::llround(number(limits["memory"], 2048, 4, 65536)));
  problem.limits.output = mib(std::llround(number(limits["output"], 8, 1, 4096)));
  problem.limits.one_time_for_all = true;
  if (is_given(limits["code"])) package.largest_source = kib(limits["code"].integer(1, 1 << 20));
  package.checker_time = is_given(limits["validation_time"]) ? seconds_in(limits["validation_time"])
                                                             : std::chrono::seconds(60);
  const bool is_stated = read_side_files(problem, package);
  if (is_given(limits["time_limit"])) {
    problem.limits.time = seconds_in(limits["time_limit"]);
  } else if (!is_stated) {
    TimeRule& rule = package.time_rule.emplace();
    rule.factor =
        number(limits["time_multipliers"]["ac_to_time_limit"],
               number(limits["time_multiplier"], settings.is_legacy ? 5 : 2, 1, 1000), 1, 1000);
    if (is_given(limits["time_resolution"])) rule.step = seconds_in(limits["time_resolution"]);
  }
}

void read_icpc_constants(const Yaml& constants, Package& package) {
  for (const Yaml& entry : is_given(constants) ? constants.entries() : std::vector<Yaml>()) {
    const std::string value = (entry.is_map() ? entry["value"] : entry).text();
    package.substitutions["{{" + entry.key() + "}}"] = value;
    package.substitutions["{{" + entry.key() + ".value}}"] = value;
    for (const Yaml& variant : entry.is_map() ? entry.entries() : std::vector<Yaml>()) {
      package.substitutions["{{" + entry.key() + "." + variant.key() + "}}"] = variant.text();
    }
  }
}

// Real packages use either folder, in either way, whatever their version.
std::vector<fs::path> find_checkers(const Package& package) {
  const fs::path single = package.root / "output_validator";
  std::vector<fs::path> inside = programs_in(single);
  if (inside.size() == 1 && fs::is_directory(inside[0])) return inside;
  return inside.empty() ? programs_in(package.root / "output_validators") : std::vector{single};
}

void read_icpc_checker(const Yaml& root, const Words& kinds, Problem& problem, Package& package) {
  std::vector<fs::path> checkers = find_checkers(package);
  const bool is_interactive = has(kinds, "interactive");
  problem.convention = Convention::icpc;
  if (checkers.empty()) {
    if (!is_interactive && !has(kinds, "custom")) return;
    refuse_package(root.place(), "it needs a program in output_validators/ or output_validator/");
  }
  if (has(kinds, "default") && !is_interactive) {
    package.warnings.push_back(
        {{checkers[0]}, "spec", "not used, since `validation` is `default`"});
    return;
  }
  for (const fs::path& checker : checkers) {
    package.require_inside(checker);
    if (fs::is_directory(checker)) files_under(checker, package);
  }
  if (is_interactive && checkers.size() > 1) {
    refuse_package({checkers[1]}, "an interactive problem can have only one output validator");
  }
  (is_interactive ? problem.interactor : problem.checker) = checkers[0];
  package.further_checkers.assign(checkers.begin() + 1, checkers.end());
}

// In that tongue, or with "" in any.
std::string read_icpc_statement(const std::string& tongue, Problem& problem,
                                const Package& package) {
  for (const char* name : {"statement", "problem_statement", "."}) {
    const fs::path folder = package.root / name;
    const Words files = list_folder(folder, package, never_matters).files;
    for (const std::string ending : {".md", ".tex", ".txt", ".pdf"}) {
      const auto found = std::ranges::find_if(files, [&](const std::string& file) {
        return file.ends_with(ending) && (file.starts_with("problem." + tongue) ||
                                          (tongue == "en" && file == "problem" + ending));
      });
      if (found == files.end()) continue;
      if (ending == ".pdf") return "The statement is the package's file `" + *found + "`.\n";
      std::string text = package.substitute(read_optional_text(folder / *found, package));
      if (ending != ".tex") return text;
      const std::string_view mark = "\\problemname{";
      if (const std::size_t at = text.find(mark);
          at != std::string::npos && problem.title.en.empty()) {
        problem.title.en = text.substr(at + mark.size(), text.find('}', at) - at - mark.size());
      }
      return markdown_of_tex(text);
    }
  }
  return "";
}

void read_icpc_title(const Yaml& name, Problem& problem) {
  if (!is_given(name)) return;
  if (!name.is_map()) {
    problem.title.en = name.text();
  } else if (!name.entries().empty()) {
    problem.title = {name["en"].text_or(name.entries()[0].text()), name["zh"].text_or("")};
  }
}

}  // namespace

void warn_of_unknown_keys(const Yaml& map, const char* known_keys, Package& package) {
  if (!is_given(map)) return;
  const Words known = split_words(known_keys);
  for (const Yaml& entry : map.entries()) {
    if (has(known, entry.key())) continue;
    package.warnings.push_back(
        {entry.place(), "spec", entry.key() + ": unknown key" + did_you_mean(entry.key(), known)});
  }
}

std::vector<fs::path> programs_in(const fs::path& folder) {
  static const Words other_endings =
      split_words(".h .hpp .md .txt .yaml .bin .exe .out .o .class .pyc .desc");
  std::vector<fs::path> programs;
  std::error_code absent;
  for (const fs::path& path : fs::directory_iterator(folder, absent)) {
    const std::string name = path.filename();
    if (name.starts_with('.') || name.starts_with("__py") || name.starts_with("README") ||
        name.ends_with('~') || has(other_endings, path.extension().string())) {
      continue;
    }
    const bool is_compiled = !path.has_extension() &&
                             fs::is_regular_file(fs::symlink_status(path)) &&
                             !decode_text(open_given(path).read(0, kib(1)));
    if (!is_compiled) programs.push_back(path);
  }
  std::ranges::sort(programs);
  return programs;
}

void read_icpc(Problem& problem, Package& package) {
  const Yaml root = read_optional_yaml(package.root / "problem.yaml", package);
  warn_of_unknown_keys(root, icpc_problem_keys, package);
  warn_of_unknown_keys(root["limits"], icpc_limit_keys, package);
  const Words kinds = words_in(root["type"]) + words_in(root["validation"]);
  const IcpcSettings settings = read_icpc_type(root, kinds);
  if (const fs::path folder = package.root / "static_validator"; fs::exists(folder)) {
    refuse_package({folder}, "static validators are not supported");
  }
  read_icpc_title(root["name"], problem);
  read_icpc_limits(root["limits"], settings, problem, package);
  read_icpc_constants(root["constants"], package);
  if (const Words codes = words_in(root["languages"]); !codes.empty() && codes != Words{"all"}) {
    std::ranges::transform(codes, std::back_inserter(package.languages.emplace()), our_language);
  }
  root.finish();

  read_icpc_checker(root, kinds, problem, package);
  for (const char* name : {"input_validators", "input_format_validators"}) {
    for (const fs::path& program : programs_in(package.root / name))
      package.validators.push_back(program);
  }
  for (const std::string& code : list_folder(package.root / "include", package).folders) {
    package.included[our_language(code)] = files_under(package.root / "include" / code, package);
  }
  package.statement = {read_icpc_statement("en", problem, package),
                       read_icpc_statement("zh", problem, package)};
  if (package.statement.in(Tongue::english).empty())
    package.statement.en = read_icpc_statement("", problem, package);
  read_icpc_tests(settings, problem, package);
  read_icpc_solutions(settings, problem, package);
}

}  // namespace judge
