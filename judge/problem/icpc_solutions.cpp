#include <fnmatch.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "judge/problem/icpc.hpp"
#include "judge/problem/package_files.hpp"
#include "judge/problem/package_parts.hpp"

namespace judge {
namespace {

using Verdicts = std::vector<Verdict>;

// The format knows no verdict for memory or output, and files both under crashes.
Verdicts verdicts_named(const Words& names) {
  using enum Verdict;
  static const std::map<std::string, Verdicts> meanings = {
      {"ac", {accepted}},
      {"correct", {accepted}},
      {"wa", {wrong_answer}},
      {"wrong-answer", {wrong_answer}},
      {"no-output", {wrong_answer}},
      {"tle", {time_limit}},
      {"timelimit", {time_limit}},
      {"rte", {runtime_error, memory_limit, output_limit}},
      {"run-error", {runtime_error, memory_limit, output_limit}},
      {"output-limit", {output_limit}},
      {"compiler-error", {compile_error}}};
  Verdicts verdicts;
  for (const std::string& name : names) {
    const auto found = meanings.find(lower_case(name));
    if (found != meanings.end())
      verdicts.insert(verdicts.end(), found->second.begin(), found->second.end());
  }
  return verdicts;
}

Solution solution_filed_under(const std::string& folder, bool is_legacy) {
  const auto of = [](const char* required, const char* permitted) {
    return Solution{.expected = verdicts_named(split_words(required)),
                    .permitted = verdicts_named(split_words(permitted))};
  };
  const char* any = "AC WA TLE RTE";
  if (folder == "accepted") return of("AC", "AC");
  if (folder == "wrong_answer" || folder == "no_output") return of("WA", "AC WA");
  if (folder == "time_limit_exceeded" || folder == "time_limit")
    return of("TLE", is_legacy ? "AC WA TLE" : "AC TLE");
  if (folder == "run_time_error" || folder == "runtime_error")
    return of("RTE", is_legacy ? any : "AC RTE");
  if (folder == "rejected") return of("WA TLE RTE", any);
  if (folder == "brute_force") return of("TLE RTE", "AC TLE RTE");
  if (folder == "slow_accepted") return of("AC TLE", "AC TLE");
  if (folder == "output_limit") return of("output-limit", any);
  if (folder == "compiler_error") return of("compiler-error", "");
  if (folder != "partially_accepted") return {};
  Solution partial = of(any, any);
  partial.most_score = 99;
  return partial;
}

// DOMjudge's way to allow several verdicts.
Verdicts verdicts_in_comment(const fs::path& file) {
  constexpr std::string_view mark = "@EXPECTED_RESULTS@:";
  if (!fs::is_regular_file(fs::symlink_status(file))) return {};
  const std::string text = open_given(file).read(0, mib(1));
  const std::size_t at = text.find(mark);
  if (at == std::string::npos) return {};
  const std::string list = text.substr(at + mark.size(), text.find('\n', at) - at - mark.size());
  return verdicts_named(split_words(replace_all(replace_all(list, ",", " "), "_", "-")));
}

bool glob_matches(const std::string& glob, const std::string& path) {
  const std::size_t open = glob.find('{');
  const std::size_t close = glob.find('}', open);
  if (close == std::string::npos || std::ranges::count(glob, ',') > 30) {
    return ::fnmatch(glob.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
  }
  const Words choices = split(glob.substr(open + 1, close - open - 1), ',');
  return std::ranges::any_of(choices, [&](const std::string& choice) {
    return glob_matches(glob.substr(0, open) + choice + glob.substr(close + 1), path);
  });
}

void apply_conditions(const Yaml& yaml, bool overrides, const Problem& problem,
                      Solution& solution) {
  if (solution.expected.empty())
    solution.expected = solution.permitted = verdicts_named({"AC", "WA", "TLE", "RTE"});
  if (yaml["required"]) solution.expected = verdicts_named(yaml["required"].texts());
  if (yaml["permitted"]) {
    const Verdicts permitted = verdicts_named(yaml["permitted"].texts());
    const auto is_barred = [&](Verdict verdict) {
      return std::ranges::count(permitted, verdict) == 0;
    };
    if (overrides) solution.permitted = permitted;
    std::erase_if(solution.permitted, is_barred);
    std::erase_if(solution.expected, is_barred);
  }
  if (const std::vector<Yaml> ends = yaml["score"].items();
      !ends.empty() && problem.full_points > 0) {
    const auto percent = [&](const Yaml& end) {
      return static_cast<int>(
          std::clamp(end.number(0, 1e15) / problem.full_points * 100 + 1e-6, 0.0, 100.0));
    };
    solution.least_score = percent(ends.front());
    solution.most_score = percent(ends.back());
  }
}

Solution read_submission(const fs::path& file, const Yaml& conditions, const IcpcSettings& settings,
                         const Problem& problem) {
  const std::string folder = file.parent_path().filename();
  Solution solution = solution_filed_under(folder, settings.is_legacy);
  if (Verdicts listed = verdicts_in_comment(file); !listed.empty())
    solution = {.expected = std::move(listed)};
  solution.file = file;
  solution.place = {file};
  std::string use;
  for (const Yaml& entry : conditions.is_map() ? conditions.entries() : std::vector<Yaml>()) {
    if (!glob_matches(entry.key(), folder + "/" + file.filename().string())) continue;
    apply_conditions(entry, entry.key() == folder, problem, solution);
    use = lower_case(entry["use_for_time_limit"].text_or(use));
  }
  const Verdicts& permitted = solution.permitted;
  const bool may_be_slow =
      permitted.empty() || std::ranges::count(permitted, Verdict::time_limit) != 0;
  solution.sets_time_limit =
      use.empty() ? solution.is_right() || (!settings.is_legacy && !may_be_slow) : use == "lower";
  return solution;
}

void warn_of_unchecked(const Yaml& conditions, Package& package) {
  static const Words known =
      split_words("permitted required score use_for_time_limit authors model_solution");
  for (const Yaml& entry : conditions.is_map() ? conditions.entries() : std::vector<Yaml>()) {
    for (const Yaml& condition : entry.is_map() ? entry.entries() : std::vector<Yaml>()) {
      if (has(known, condition.key())) continue;
      package.warnings.push_back(
          {condition.place(), "verdict", "`" + condition.key() + "` is not checked"});
    }
  }
}

}  // namespace

void read_icpc_solutions(const IcpcSettings& settings, Problem& problem, Package& package) {
  const fs::path home = package.root / "submissions";
  const Yaml conditions = read_optional_yaml(home / "submissions.yaml", package);
  warn_of_unchecked(conditions, package);
  for (const std::string& folder : list_folder(home, package, never_matters).folders) {
    for (const fs::path& file : programs_in(home / folder)) {
      Solution solution = read_submission(file, conditions, settings, problem);
      if (solution.expected.empty()) {
        package.warnings.push_back({{file}, "verdict", "not run: nothing says what it should get"});
      } else {
        problem.solutions.push_back(std::move(solution));
      }
    }
  }
  conditions.finish();
  choose_reference(problem);
}

}  // namespace judge
