#include "judge/problem/hydro_subtasks.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "judge/problem/package_files.hpp"
#include "judge/problem/package_parts.hpp"
#include "judge/problem/pairing.hpp"

namespace judge {
namespace {

using Share = std::optional<double>;

struct Subtask {
  std::string id;
  std::string type = "min";
  Share score;
  Words after;
  std::vector<TestSpec> tests;
  std::vector<Share> test_scores;
};

Share read_share(const Yaml& yaml) {
  const double value = is_given(yaml) ? yaml.number(0, 1e6) : -1;
  return value < 0 ? std::nullopt : Share(value);
}

// Those with none share what is left in whole numbers, the later ones taking the remainder. Where
// that would leave some nothing, as with 1000 tests, they share it evenly.
std::vector<double> share_out(double total, const std::vector<Share>& shares) {
  std::int64_t open = std::ranges::count(shares, Share());
  for (const Share& share : shares) total -= share.value_or(0);
  total = std::max(total, 0.0);
  const bool is_even = total < static_cast<double>(open) || total != std::floor(total);
  std::vector<double> points;
  for (const Share& share : shares) {
    const double even = share ? 0 : total / static_cast<double>(open--);
    points.push_back(share.value_or(is_even ? even : std::floor(even)));
    if (!share) total -= points.back();
  }
  return points;
}

TestRules with_hydro_limits(TestRules rules, const Yaml& yaml) {
  if (is_given(yaml["time"])) rules.time = read_hydro_time(yaml["time"]);
  if (is_given(yaml["memory"])) rules.memory = read_hydro_memory(yaml["memory"]);
  return rules;
}

void read_cases(const Yaml& cases, const TestRules& rules, const Problem& problem,
                const Package& package, Subtask& subtask) {
  for (const Yaml& item : cases.items()) {
    const auto file_of = [&](const Yaml& name) {
      fs::path path = package.library / name.text();
      item.finish();
      package.require_inside(path);
      return path;
    };
    TestSpec test{.place = item.place(), .file = file_of(item["input"])};
    test.name = test.file.stem();
    const Yaml output = item["output"];
    if (problem.interactor.empty() || (is_given(output) && output.text() != "/dev/null")) {
      test.answer = file_of(output);
    }
    test.rules = std::make_shared<const TestRules>(with_hydro_limits(rules, item));
    subtask.tests.push_back(std::move(test));
    subtask.test_scores.push_back(read_share(item["score"]));
  }
}

Subtask read_subtask(const Yaml& yaml, std::size_t number) {
  Subtask subtask{.id = is_given(yaml["id"]) ? yaml["id"].text() : std::to_string(number),
                  .type = is_given(yaml["type"]) ? yaml["type"].text() : "min",
                  .score = read_share(yaml["score"])};
  if (!has({"min", "max", "sum"}, subtask.type)) yaml["type"].complain_of_value("min, max or sum");
  if (is_given(yaml["if"])) subtask.after = yaml["if"].texts();
  return subtask;
}

// The 2 of `data2-5` and `2_5`.
std::optional<std::int64_t> subtask_in_name(const std::string& name) {
  const std::size_t start = name.find_first_of("0123456789");
  const std::size_t mark = name.find_last_of("-_");
  if (start == std::string::npos || mark == std::string::npos || mark < start ||
      !parse_integer(name.substr(mark + 1))) {
    return std::nullopt;
  }
  return parse_integer(name.substr(start, mark - start));
}

// `listed` may give the scores and limits of subtasks whose cases are known by their names.
std::vector<Subtask> subtasks_by_name(const std::vector<Yaml>& listed, const TestRules& rules,
                                      const Problem& problem, Package& package) {
  std::map<std::int64_t, std::vector<TestSpec>> found;
  for (TestSpec& test : pair_tests(package.library, package, problem.interactor.empty())) {
    found[subtask_in_name(test.name).value_or(-1)].push_back(std::move(test));
  }
  std::vector<Subtask> subtasks;
  for (auto& [number, tests] : found) {
    Subtask subtask{.id = std::to_string(number), .type = number < 0 ? "sum" : "min"};
    auto own = std::make_shared<const TestRules>(rules);
    for (std::size_t at = 0; at < listed.size(); ++at) {
      const Subtask stated = read_subtask(listed[at], at + 1);
      if (stated.id != subtask.id && found.size() + listed.size() > 2) continue;
      subtask = stated;
      own = std::make_shared<const TestRules>(with_hydro_limits(rules, listed[at]));
    }
    for (TestSpec& test : tests) test.rules = own;
    subtask.test_scores.resize(tests.size());
    subtask.tests = std::move(tests);
    subtasks.push_back(std::move(subtask));
  }
  return subtasks;
}

std::vector<Subtask> find_subtasks(const Yaml& config, const TestRules& rules,
                                   const Problem& problem, Package& package) {
  const auto lists = [](const Yaml& yaml) { return is_given(yaml) && !yaml.items().empty(); };
  if (lists(config["cases"])) {
    Subtask only{.id = "1", .type = "sum"};
    read_cases(config["cases"], rules, problem, package, only);
    return {only};
  }
  const auto listed = lists(config["subtasks"]) ? config["subtasks"].items() : std::vector<Yaml>();
  if (std::ranges::none_of(listed, [&](auto& each) { return lists(each["cases"]); })) {
    return subtasks_by_name(listed, rules, problem, package);
  }
  std::vector<Subtask> subtasks;
  for (const Yaml& item : listed) {
    Subtask& subtask = subtasks.emplace_back(read_subtask(item, subtasks.size() + 1));
    if (!lists(item["cases"])) item.complain("it has no cases");
    read_cases(item["cases"], with_hydro_limits(rules, item), problem, package, subtask);
  }
  return subtasks;
}

void add_subtask(Subtask& subtask, double score, Problem& problem) {
  const bool is_sum = subtask.type == "sum";
  Group group{.name = subtask.id, .keeps_points = true, .after = subtask.after};
  if (subtask.type != "min") {
    group.points = is_sum ? Group::Points::sum : Group::Points::most;
    group.needs = is_sum ? Group::Needs::all : Group::Needs::any;
    group.stops_at_failure = false;
  }
  const std::vector<double> shares = share_out(score, subtask.test_scores);
  for (std::size_t at = 0; at < shares.size(); ++at) {
    TestSpec& test = problem.tests.emplace_back(std::move(subtask.tests[at]));
    test.group = group.name;
    test.worth.accepted = test.worth.most = is_sum ? shares[at] : score;
  }
  problem.full_points += is_sum ? std::accumulate(shares.begin(), shares.end(), 0.0) : score;
  problem.groups.push_back(std::move(group));
}

}  // namespace

Duration read_hydro_time(const Yaml& yaml) {
  const std::string text = yaml.text();
  const std::optional<Duration> time = parse_duration(parse_number(text) ? text + "ms" : text);
  if (time >= std::chrono::milliseconds(10) && time <= std::chrono::hours(1)) return *time;
  yaml.complain_of_value("a time such as 1s or 500ms, from 10ms to an hour");
  return std::chrono::seconds(1);
}

Bytes read_hydro_memory(const Yaml& yaml) {
  const std::string text = lower_case(yaml.text());
  const std::optional<Bytes> size = parse_bytes(text + (parse_number(text)    ? "mb"
                                                        : text.ends_with('b') ? ""
                                                                              : "b"));
  if (size >= mib(4) && size <= gib(64)) return *size;
  yaml.complain_of_value("a size such as 256m, from 4m to 64g");
  return mib(256);
}

void read_subtasks(const Yaml& config, const TestRules& rules, Problem& problem, Package& package) {
  std::vector<Subtask> subtasks = find_subtasks(config, rules, problem, package);
  std::vector<Share> shares;
  Words ids;
  for (const Subtask& subtask : subtasks) {
    if (has(ids, subtask.id) || subtask.id.empty())
      config["subtasks"].complain("two have the id " + subtask.id);
    ids.push_back(subtask.id);
    shares.push_back(subtask.score);
  }
  const std::vector<double> scores = share_out(100, shares);
  for (std::size_t at = 0; at < subtasks.size(); ++at) {
    for (const std::string& id : subtasks[at].after) {
      if (!has(ids, id)) config["subtasks"].complain("`if` names " + id + ", and none has that id");
    }
    add_subtask(subtasks[at], scores[at], problem);
  }
}

}  // namespace judge
