#include <algorithm>
#include <cmath>
#include <limits>

#include "judge/problem/icpc.hpp"
#include "judge/problem/package_files.hpp"
#include "judge/problem/package_parts.hpp"

namespace judge {
namespace {

using DataFolders = std::vector<const DataFolder*>;

constexpr double unbounded = std::numeric_limits<double>::infinity();

std::string group_name(const DataFolder& folder) { return "data/" + folder.name; }

[[noreturn]] void refuse_unbounded(const Place& place) {
  refuse_package(place, "a score with no upper bound is not supported: here it runs from 0 to 100");
}

Worth read_legacy_worth(const DataFolder& folder) {
  const auto number = [&](const char* key, double usual) {
    const Yaml yaml = folder.inherited(key);
    return is_given(yaml) ? yaml.number(-1e15, 1e15) : usual;
  };
  Worth worth{number("accept_score", 1), number("reject_score", 0), -unbounded, unbounded};
  if (const Yaml range = folder.inherited("range"); is_given(range)) {
    Words ends = split_words(range.text());
    if (ends.size() != 2) range.complain_of_value("two numbers");
    ends.resize(2);
    worth.least = parse_number(ends[0]).value_or(-unbounded);
    worth.most = parse_number(ends[1]).value_or(unbounded);
  }
  return worth;
}

Group read_legacy_group(const DataFolder& folder) {
  const auto text = [&](const char* key) {
    const Yaml yaml = folder.inherited(key);
    return is_given(yaml) ? yaml.text() : "";
  };
  if (text("grading") == "custom") {
    refuse_package(folder.inherited("grading").place(), "custom graders are not supported");
  }
  Group group{.name = group_name(folder),
              .parent = folder.parent != nullptr ? group_name(*folder.parent) : "",
              .points = Group::Points::sum,
              .stops_at_failure = text("on_reject") != "continue",
              .worst_failure = true};
  const Words flags = split_words(text("grader_flags"));
  const Words modes = {"min", "sum", "avg", "max"};
  for (const std::string& flag : flags) {
    const auto mode = std::ranges::find(modes, flag);
    if (mode != modes.end()) group.points = static_cast<Group::Points>(mode - modes.begin());
    if (!has({"worst_error", "no_errors", "first_error", "always_accept"}, flag)) continue;
    group.worst_failure = flag != "first_error";
    group.needs = flag == "always_accept" ? Group::Needs::none : Group::Needs::all;
  }
  if (has(flags, "accept_if_any_accepted") && group.needs == Group::Needs::all)
    group.needs = Group::Needs::any;
  if (folder.name == "sample") {
    const Yaml at_top = folder.parent->settings["grader_flags"];
    group.is_ignored = is_given(at_top) && at_top.text().contains("ignore_sample");
  }
  return group;
}

// What a perfect program would get.
double best_points(std::size_t index, const DataFolders& folders, const IcpcSettings& settings,
                   const Problem& problem) {
  const DataFolder& folder = *folders[index];
  const Worth worth = read_legacy_worth(folder);
  std::vector<double> points;
  for (std::size_t at = folder.begin; at < folder.end; ++at) {
    if (problem.tests[at].group != group_name(folder)) continue;
    points.push_back(settings.checker_scores ? worth.most : worth.accepted);
  }
  for (std::size_t child = index + 1; child < folders.size(); ++child) {
    if (folders[child]->parent != &folder || problem.groups[child].is_ignored) continue;
    points.push_back(best_points(child, folders, settings, problem));
  }
  return std::min(worth.most, problem.groups[index].combine(points));
}

void read_legacy_groups(const DataFolders& folders, const IcpcSettings& settings,
                        Problem& problem) {
  for (const DataFolder* folder : folders) {
    problem.groups.push_back(read_legacy_group(*folder));
    const Worth worth = read_legacy_worth(*folder);
    for (std::size_t at = folder->begin; at < folder->end; ++at) {
      problem.tests[at].group = group_name(*folder);
      problem.tests[at].worth = worth;
    }
  }
  if (!settings.is_scored) return;
  problem.full_points = best_points(0, folders, settings, problem);
  if (std::isinf(problem.full_points)) refuse_unbounded(folders[0]->settings.place());
}

// The drafts had these under `scoring`, by other names.
Yaml scoring_value(const DataFolder& folder, const char* key, const char* draft_key) {
  return folder.settings[key] ? folder.settings[key] : folder.settings["scoring"][draft_key];
}

// Gives its greatest score.
double add_scored_group(const DataFolder& folder, Problem& problem) {
  const bool is_secret = folder.name == "secret";
  const Yaml most = scoring_value(folder, "max_score", "score");
  if (most ? most.text() == "unbounded" : !is_secret) refuse_unbounded(folder.settings.place());
  const double points = most ? most.number(0, 1e15) : 100;
  const Yaml mode = scoring_value(folder, "score_aggregation", "aggregation");
  const std::string how = mode.text_or(is_secret ? "sum" : "pass-fail");
  if (!has({"sum", "min", "pass-fail"}, how)) mode.complain_of_value("sum, min or pass-fail");
  Group group{.name = group_name(folder), .parent = is_secret ? "" : "data/secret"};
  Worth worth{.accepted = points, .most = points};
  if (how == "sum") {
    group.points = Group::Points::sum;
    group.stops_at_failure = false;
    group.keeps_points = true;
    worth.accepted = worth.most = points / static_cast<double>(folder.end - folder.begin);
  } else if (how == "pass-fail") {
    worth.least = unbounded;  // So that any score from the checker is a fault.
  }
  const Yaml needed = scoring_value(folder, "require_pass", "require_pass");
  for (const std::string& name : is_given(needed) ? needed.texts() : Words()) {
    const auto is_named = [&](const Group& earlier) { return earlier.name == "data/" + name; };
    if (std::ranges::any_of(problem.groups, is_named)) {
      group.after.push_back("data/" + name);
    } else if (name != "sample") {
      needed.complain("no earlier group is named " + name);
    }
  }
  for (std::size_t at = folder.begin; at < folder.end; ++at) {
    problem.tests[at].group = group.name;
    problem.tests[at].worth = worth;
  }
  problem.groups.push_back(std::move(group));
  return points;
}

void read_scored_groups(const DataFolders& folders, Problem& problem) {
  for (const DataFolder* folder : folders) {
    if (folder->name == "sample") {
      problem.groups.push_back({.name = "data/sample", .is_ignored = true});
      for (std::size_t at = folder->begin; at < folder->end; ++at) {
        problem.tests[at].group = "data/sample";
        problem.tests[at].worth = {.least = -unbounded, .most = unbounded};
      }
    } else if (folder->name == "secret") {
      problem.full_points = add_scored_group(*folder, problem);
    } else if (folder->has_settings && folder->parent != nullptr &&
               folder->parent->name == "secret") {
      add_scored_group(*folder, problem);
    }
  }
}

bool has_legacy_keys(const DataFolder* folder) {
  const Yaml& settings = folder->settings;
  return settings["on_reject"] || settings["grader_flags"] || settings["accept_score"] ||
         settings["grading"];
}

}  // namespace

void read_icpc_groups(const DataFolders& folders, const IcpcSettings& settings, Problem& problem) {
  if (settings.is_legacy || std::ranges::any_of(folders, has_legacy_keys)) {
    read_legacy_groups(folders, settings, problem);
  } else if (settings.is_scored) {
    read_scored_groups(folders, problem);
  }
  const auto is_plain = [](const Group& group) {
    return group.stops_at_failure && group.needs == Group::Needs::all && !group.is_ignored;
  };
  if (problem.full_points > 0 || !std::ranges::all_of(problem.groups, is_plain)) return;
  problem.groups.clear();
  for (TestSpec& test : problem.tests) test.group.clear();
}

}  // namespace judge
