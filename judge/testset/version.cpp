#include <format>

#include "judge/problem/package.hpp"
#include "judge/testset/test_set.hpp"

namespace judge {
namespace {

std::string version_part(const Comparison& rule) {
  return std::format("{} {} {} {} {} {}", static_cast<int>(rule.kind), rule.absolute, rule.relative,
                     rule.exact_integers.value_or(false), rule.ignore_case,
                     static_cast<int>(rule.spacing));
}

std::string version_part(const Group& group) {
  return std::format("{} {} {} {} {} {} {} {} {}", group.name, group.parent,
                     static_cast<int>(group.points), static_cast<int>(group.needs),
                     group.stops_at_failure, group.keeps_points, group.worst_failure,
                     group.is_ignored, join(group.after, " "));
}

std::string version_part(const std::vector<PlacedFile>& files) {
  std::string text;
  for (const auto& [name, path] : files) text += name + hash_of_file(open_given(path));
  return text;
}

std::string version_part(const TestRules& rules) {
  return std::format(
      "{} {} {}|{}|{}|{}", rules.time.value_or(Duration()).count(),
      rules.memory.value_or(Bytes()).count, rules.comparison ? version_part(*rules.comparison) : "",
      join(rules.arguments, " "), join(rules.checker_arguments, " "), version_part(rules.files));
}

Words version_parts(const Package& package, Workshop& workshop) {
  Words parts = {join(package.languages.value_or(Words{"all"}), " "),
                 std::to_string(package.largest_source.value_or(Bytes()).count)};
  for (const fs::path& checker : package.further_checkers) {
    parts.push_back(workshop.other("checker", checker).key());
  }
  for (const auto& [language, files] : package.included) {
    parts.push_back(language + version_part(files));
  }
  return parts;
}

}  // namespace

std::string version_of(Workshop& workshop, const std::vector<Test>& tests) {
  const Problem& problem = workshop.problem();
  Words parts = {std::format("{} {} {} {} {}", problem.limits.time.count(),
                             problem.limits.memory.count, problem.limits.output.count,
                             static_cast<int>(problem.convention), problem.full_points),
                 version_part(problem.comparison), problem.input_file, problem.output_file};
  if (workshop.checker() || workshop.interactor()) {
    parts =
        parts + Words{workshop.checker().key(), workshop.interactor().key()} + problem.constants;
  }
  if (problem.package) parts = parts + version_parts(*problem.package, workshop);
  for (const Group& group : problem.groups) parts.push_back(version_part(group));
  const TestRules* last_rules = nullptr;
  for (const Test& test : tests) {
    const TestSpec& spec = *test.spec;
    parts.insert(parts.end(), {spec.name, spec.group, test.input, test.answer});
    if (problem.full_points > 0) {
      const Worth& worth = spec.worth;
      parts.push_back(
          std::format("{} {} {} {}", worth.accepted, worth.rejected, worth.least, worth.most));
    }
    if (spec.rules.get() != last_rules) parts.push_back(version_part(rules_of(&spec)));
    last_rules = spec.rules.get();
  }
  return hash_of(parts).substr(0, 12);
}

}  // namespace judge
