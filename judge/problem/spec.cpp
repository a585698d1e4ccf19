#include "judge/problem/spec.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <set>

#include "judge/problem/formats.hpp"

namespace judge {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_tests = 20000;

bool is_name(std::string_view name, std::string_view punctuation) {
  const auto allowed = [&](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || punctuation.contains({&c, 1});
  };
  return !name.empty() && name.size() <= 64 && name[0] != '-' && std::ranges::all_of(name, allowed);
}

std::string read_name(const Yaml& yaml) {
  std::string name = yaml.text();
  if (yaml && !is_name(name, "-_"))
    yaml.complain_of_value("a name of up to 64 letters, digits, - and _");
  return name;
}

fs::path read_path(const Yaml& yaml) {
  const std::string name = replace_all(yaml.text(), "\\", "/");
  if (!yaml) return {};
  std::error_code error;
  fs::path path = (yaml.place().file.parent_path() / name).lexically_normal();
  if (!fs::is_regular_file(path, error)) yaml.complain("there is no file " + path.string());
  return path;
}

ProblemLimits read_limits(const Yaml& yaml) {
  yaml.with_keys({"time", "memory", "output"});
  ProblemLimits limits;
  limits.time = yaml["time"].duration(50ms, 60s);
  limits.memory = yaml["memory"].bytes(mib(8), gib(8));
  if (yaml["output"]) limits.output = yaml["output"].bytes(kib(1), gib(1));
  return limits;
}

Words read_constants(const Yaml& yaml) {
  using Range = std::numeric_limits<std::int64_t>;
  Words constants;
  for (const Yaml& entry : yaml.entries()) {
    if (!is_name(entry.key(), "_")) entry.complain("a constant's name is letters, digits and _");
    constants.push_back(entry.key() + "=" +
                        std::to_string(entry.integer(Range::min(), Range::max())));
  }
  if (constants.size() > 100) yaml.complain("more than 100 constants");
  return constants;
}

Comparison read_comparison(const Yaml& yaml) {
  if (!yaml.is_map()) {
    const std::string kind = yaml.text_or("tokens");
    if (kind != "tokens" && kind != "exact") {
      yaml.complain_of_value("tokens, exact, or a tolerance such as {absolute: 1e-6}");
    }
    return {.kind = kind == "exact" ? Comparison::Kind::exact : Comparison::Kind::tokens};
  }
  yaml.with_keys({"absolute", "relative", "exact_integers"});
  if (!yaml["absolute"] && !yaml["relative"]) yaml.complain("give `absolute`, `relative` or both");
  Comparison comparison{.kind = Comparison::Kind::tolerance};
  if (yaml["absolute"]) comparison.absolute = yaml["absolute"].number(0, 1e9);
  if (yaml["relative"]) comparison.relative = yaml["relative"].number(0, 1);
  if (yaml["exact_integers"]) comparison.exact_integers = yaml["exact_integers"].flag();
  return comparison;
}

Words read_recipe(const Yaml& yaml, const Problem& problem) {
  const std::string text = yaml.text();
  Words words = split_words(text);
  const auto is_argument = [](const std::string& word) { return word.contains("="); };
  if (words.empty() || text.size() > 1000 ||
      !std::all_of(words.begin() + 1, words.end(), is_argument)) {
    yaml.complain_of_value("a family and its arguments, such as `random size=10`");
  }
  if (problem.generator.empty()) yaml.complain("the problem has no `generator`");
  return words;
}

void read_groups(const Yaml& yaml, Problem& problem) {
  for (const Yaml& entry : yaml.entries()) {
    problem.groups.push_back({entry.key()});
    const auto weight = static_cast<double>(entry.integer(1, 1000));
    problem.full_points += weight;
    for (TestSpec& test : problem.tests) {
      if (test.group == entry.key()) test.worth = {.accepted = weight, .most = weight};
    }
  }
}

std::vector<TestSpec> find_samples(const Yaml& root, const Problem& problem) {
  const bool is_interactive = !problem.interactor.empty();
  std::vector<fs::path> files;
  std::error_code absent;
  for (const fs::path& file : fs::directory_iterator(problem.folder() / "samples", absent))
    files.push_back(file);
  std::ranges::sort(files, [](auto& a, auto& b) { return ::strverscmp(a.c_str(), b.c_str()) < 0; });
  const auto has_extension = [](const fs::path& file, const char* extension) {
    return lower_case(file.extension().string()) == extension;
  };
  std::vector<TestSpec> samples;
  for (const fs::path& input : files) {
    if (!has_extension(input, ".in") || input.filename().string().starts_with('.')) continue;
    const auto answer = std::ranges::find_if(files, [&](const fs::path& file) {
      return file.stem() == input.stem() &&
             (is_interactive ? has_extension(file, ".interaction")
                             : has_extension(file, ".ans") || has_extension(file, ".out"));
    });
    if (answer == files.end()) {
      root.complain("samples/" + input.filename().string() + " has no " + input.stem().string() +
                    (is_interactive ? ".interaction" : ".ans"));
      continue;
    }
    samples.push_back({.name = "sample-" + std::to_string(samples.size() + 1),
                       .place = {input},
                       .file = input,
                       .shown_answer = *answer});
  }
  return samples;
}

TestSpec read_test(const Yaml& yaml, const Yaml& groups, const Problem& problem) {
  yaml.with_keys({"name", "generate", "input", "file", "count", "group"});
  TestSpec test{.name = read_name(yaml["name"]), .place = yaml.place()};
  const Yaml sources[] = {yaml["generate"], yaml["input"], yaml["file"]};
  const auto& [generate, input, file] = sources;
  if (yaml.is_map() &&
      std::count_if(sources, std::end(sources), [](auto& s) { return !!s; }) != 1) {
    yaml.complain("give exactly one of `generate`, `input` and `file`");
  }
  if (generate) test.generate = read_recipe(generate, problem);
  if (input) test.text = input.text();
  if (file) test.file = read_path(file);
  if (yaml["count"] && !generate) yaml["count"].complain("only generated tests can be repeated");

  if (!groups.is_map() && !yaml["group"]) return test;
  test.group = yaml["group"].text();
  if (yaml["group"] && !groups[test.group]) yaml["group"].complain_of_value("a name from `groups`");
  return test;
}

void read_tests(const Yaml& root, Problem& problem) {
  problem.tests = find_samples(root, problem);
  if (!problem.interactor.empty()) {
    for (const TestSpec& sample : problem.tests) problem.dialogues.push_back(sample.shown_answer);
  }
  std::set<std::string> names;
  for (const TestSpec& sample : problem.tests) names.insert(sample.name);
  if (root["tests"].items().empty()) root["tests"].complain_of_value("a list of tests");
  for (const Yaml& item : root["tests"].items()) {
    const TestSpec test = read_test(item, root["groups"], problem);
    const std::int64_t count = item["count"] ? item["count"].integer(1, most_tests) : 1;
    if (problem.tests.size() + count > most_tests) {
      return item.complain("more than " + count_of(most_tests, "test") + " in all");
    }
    for (int number = 1; number <= count; ++number) {
      TestSpec& added = problem.tests.emplace_back(test);
      if (item["count"]) added.name += "-" + std::to_string(number);
      if (!test.name.empty() && !names.insert(lower_case(added.name)).second) {
        item["name"].complain("another test is named " + added.name);
        break;
      }
    }
  }
  for (const Yaml& group :
       root["groups"].is_map() ? root["groups"].entries() : std::vector<Yaml>()) {
    const auto is_in = [&](const TestSpec& test) { return test.group == group.key(); };
    if (std::ranges::none_of(problem.tests, is_in)) {
      group.complain("no test is in this group");
    }
  }
}

Solution read_solution(const Yaml& yaml) {
  yaml.with_keys({"file", "expect", "reference", "small_only", "hint"});
  Solution solution{.file = read_path(yaml["file"]),
                    .place = yaml.place(),
                    .is_reference = yaml["reference"].flag(),
                    .small_only = yaml["small_only"].flag()};
  const std::string expected = std::string("one or a list of ") + verdict_codes;
  if (yaml["expect"].items().empty()) yaml["expect"].complain_of_value(expected);
  for (const Yaml& item : yaml["expect"].items()) {
    const std::optional<Verdict> verdict = parse_verdict(item.text());
    if (!verdict) item.complain_of_value(expected);
    solution.expected.push_back(verdict.value_or(Verdict::accepted));
  }
  if (yaml["hint"]) solution.hint = read_localised(yaml["hint"]);
  if ((solution.is_reference || solution.small_only) && !solution.is_right()) {
    yaml.complain("`reference` and `small_only` need `expect: AC`");
  }
  if (solution.is_reference && solution.small_only)
    yaml.complain("the reference cannot be `small_only`");
  return solution;
}

void read_solutions(const Yaml& yaml, Problem& problem) {
  int references = 0;
  for (const Yaml& item : yaml.items()) {
    problem.solutions.push_back(read_solution(item));
    if (!problem.solutions.back().is_reference) continue;
    problem.reference_index = problem.solutions.size() - 1;
    ++references;
  }
  if (references != 1) yaml.complain("exactly one solution must have `reference: true`");
}

void read_programs(const Yaml& root, Problem& problem) {
  if (root["generator"]) problem.generator = read_path(root["generator"]);
  if (root["validator"]) problem.validator = read_path(root["validator"]);
  if (root["checker"]) problem.checker = read_path(root["checker"]);
  if (root["interactor"]) problem.interactor = read_path(root["interactor"]);
  if (root["checker"] && root["compare"])
    root["compare"].complain("not used when there is a `checker`");
  for (const char* key : {"checker", "compare"}) {
    if (root["interactor"] && root[key])
      root[key].complain("not used when there is an `interactor`");
  }
  const std::string convention = root["convention"].text_or("kit");
  if (convention == "testlib") {
    problem.convention = Convention::testlib;
  } else if (convention != "kit") {
    root["convention"].complain_of_value("kit or testlib");
  }
}

}  // namespace

Localised read_localised(const Yaml& yaml) {
  if (!yaml.is_map()) return {.en = yaml.text()};
  yaml.with_keys({"en", "zh"});
  if (!yaml["en"] && !yaml["zh"]) yaml.complain("give `en`, `zh` or both");
  return {yaml["en"].text_or(""), yaml["zh"].text_or("")};
}

Problem read_problem(const fs::path& path) {
  const fs::path real = fs::weakly_canonical(fs::absolute(path));
  if (std::optional<Problem> package = read_package(real)) return std::move(*package);
  Problem problem{.spec = fs::is_directory(real) ? real / spec_name : real};
  problem.slug = problem.folder().filename();
  const Yaml root = Yaml::read(problem.spec);
  root.with_keys({"title", "aliases", "source", "chapter", "order", "limits", "constants",
                  "compare", "generator", "validator", "checker", "interactor", "convention",
                  "groups", "tests", "explore", "solutions"});
  problem.title = read_localised(root["title"]);
  problem.aliases = root["aliases"].texts();
  problem.source = root["source"].text_or("");
  problem.chapter = root["chapter"].text_or("");
  if (root["order"]) problem.order = static_cast<int>(root["order"].integer(1, 1000));
  problem.limits = read_limits(root["limits"]);
  problem.constants = read_constants(root["constants"]);
  problem.comparison = read_comparison(root["compare"]);
  read_programs(root, problem);
  read_tests(root, problem);
  read_groups(root["groups"], problem);
  for (const Yaml& item : root["explore"].items())
    problem.explore.push_back(read_recipe(item, problem));
  read_solutions(root["solutions"], problem);
  root.finish();
  return problem;
}

}  // namespace judge
