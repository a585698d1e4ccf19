#include <algorithm>
#include <deque>

#include "judge/problem/icpc.hpp"
#include "judge/problem/package_files.hpp"
#include "judge/problem/package_parts.hpp"

namespace judge {
namespace {

constexpr int deepest_group = 12;
constexpr const char* icpc_group_keys =
    "on_reject grading grader_flags accept_score reject_score range input_validator_flags "
    "output_validator_flags input_validator_args output_validator_args args max_score "
    "score_aggregation require_pass scoring full_feedback hint description "
    "input_visualizer_args output_visualizer_args";

// Legacy has one string, where later versions have a list.
Words arguments_in(const Yaml& yaml) {
  if (!is_given(yaml)) return {};
  const Words items = yaml.texts();
  return items.size() == 1 && (yaml.key().ends_with("_flags")) ? split_words(items[0]) : items;
}

Comparison read_validator_flags(const Words& flags, bool is_legacy, const Place& place) {
  Comparison rule{.exact_integers = false, .ignore_case = true};
  bool has_absolute = false;
  bool has_relative = false;
  for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
    const bool is_absolute = *flag == "float_tolerance" || *flag == "float_absolute_tolerance";
    const bool is_relative = *flag == "float_tolerance" || *flag == "float_relative_tolerance";
    if (*flag == "case_sensitive") {
      rule.ignore_case = false;
    } else if (*flag == "space_change_sensitive") {
      rule.spacing = Comparison::Spacing::all;
    } else if (!is_absolute && !is_relative) {
      refuse_package(place, "the default output validator has no flag `" + *flag + "`");
    } else {
      const std::optional<double> error =
          flag + 1 == flags.end() ? std::nullopt : parse_number(flag[1]);
      if (!(error >= 0)) refuse_package(place, *flag + " must be followed by a number");
      if (!is_legacy && ((is_absolute && has_absolute) || (is_relative && has_relative))) {
        refuse_package(place, *flag + " repeats a tolerance");
      }
      rule.kind = Comparison::Kind::tolerance;
      if (is_absolute) rule.absolute = *error;
      if (is_relative) rule.relative = *error;
      has_absolute = has_absolute || is_absolute;
      has_relative = has_relative || is_relative;
      ++flag;
    }
  }
  return rule;
}

std::map<std::string, Words> read_validator_arguments(const Yaml& yaml) {
  if (!yaml.is_map()) return {{"", arguments_in(yaml)}};
  if (yaml["name"] && yaml["flags"])
    return {{yaml["name"].text(), split_words(yaml["flags"].text())}};
  std::map<std::string, Words> by_name;
  for (const Yaml& entry : yaml.entries()) {
    by_name[entry.key()] =
        yaml.key().ends_with("_flags") ? split_words(entry.text()) : arguments_in(entry);
  }
  return by_name;
}

class DataReader {
 public:
  DataReader(const IcpcSettings& settings, Problem& problem, Package& package)
      : settings_(settings), problem_(problem), package_(package) {}

  void read() {
    DataFolder& top = open("", nullptr, list_folder(data_, package_, never_matters));
    problem_.comparison =
        comparison_for(settings_.checker_arguments, {package_.root / "problem.yaml"});
    for (const char* name : {"sample", "secret"}) add_folder(name, top, problem_.tests);
    top.end = problem_.tests.size();
    if (top.end > 0 && problem_.tests.back().is_sample()) {
      package_.warnings.push_back({{data_}, "coverage", "there are only samples"});
    }
    std::vector<const DataFolder*> groups;
    for (const DataFolder& folder : folders_) {
      if (folder.begin < folder.end) groups.push_back(&folder);
    }
    if (!groups.empty()) read_icpc_groups(groups, settings_, problem_);
    add_self_tests("invalid_input", SelfTest::Kind::invalid_input, top);
    add_self_tests("invalid_output", SelfTest::Kind::invalid_output, top);
    add_self_tests("valid_output", SelfTest::Kind::valid_output, top);
    for (const DataFolder& folder : folders_) {
      warn_of_unknown_keys(folder.settings, icpc_group_keys, package_);
      folder.settings.finish();
    }
  }

 private:
  DataFolder& open(const std::string& name, const DataFolder* parent,
                   const FolderListing& listing) {
    const std::string file =
        listing.has_file("test_group.yaml") ? "test_group.yaml" : "testdata.yaml";
    return folders_.emplace_back(DataFolder{name, read_optional_yaml(data_ / name / file, package_),
                                            listing.has_file(file), parent, problem_.tests.size()});
  }

  Comparison comparison_for(const Words& flags, const Place& place) const {
    const bool is_custom = !problem_.checker.empty() || !problem_.interactor.empty();
    return is_custom ? Comparison() : read_validator_flags(flags, settings_.is_legacy, place);
  }

  // `folder` may also stand for one test, with its own settings.
  TestRules rules_in(const DataFolder& folder) const {
    const auto either = [&](const std::string& stem) {
      const Yaml newer = folder.inherited(stem + "_args");
      return newer ? newer : folder.inherited(stem + "_flags");
    };
    const Yaml flags = either("output_validator");
    TestRules rules{.arguments = arguments_in(folder.inherited("args")),
                    .checker_arguments = settings_.checker_arguments + arguments_in(flags),
                    .validator_arguments = read_validator_arguments(either("input_validator"))};
    if (is_given(flags)) rules.comparison = comparison_for(rules.checker_arguments, flags.place());
    return rules;
  }

  TestSpec read_test(const std::string& stem, const DataFolder& folder,
                     const FolderListing& listing, std::shared_ptr<const TestRules> rules) const {
    const std::string path = data_.native() + "/" + folder.name + "/" + stem;
    TestSpec test{.name = folder.name + "/" + stem, .file = path + ".in"};
    if (listing.has_file(stem + ".ans")) {
      test.answer = path + ".ans";
    } else if (problem_.interactor.empty() && !folder.name.starts_with("invalid_input")) {
      refuse_package({test.file}, "this input has no " + stem + ".ans");
    }
    if (folder.name.starts_with("sample")) {
      test.shown_answer = listing.has_file(stem + ".out") ? fs::path(path + ".out")
                          : test.answer.empty()           ? test.file
                                                          : test.answer;
    }
    const bool has_files = std::ranges::binary_search(listing.folders, stem + ".files");
    if (has_files || listing.has_file(stem + ".yaml")) {
      const DataFolder own{"", read_optional_yaml(path + ".yaml", package_), true, &folder};
      TestRules own_rules = rules_in(own);
      own.settings.finish();
      if (has_files) own_rules.files = files_under(path + ".files", package_);
      rules = std::make_shared<const TestRules>(std::move(own_rules));
    }
    test.rules = std::move(rules);
    return test;
  }

  void add_folder(const std::string& name, const DataFolder& parent, std::vector<TestSpec>& tests) {
    if (std::ranges::count(name, '/') > deepest_group || tests.size() > most_package_tests ||
        folders_.size() > most_package_tests) {
      refuse_package({data_ / name},
                     "there are too many tests or folders, or a link leads in a circle");
    }
    const FolderListing listing = list_folder(data_ / name, package_, [](const std::string& entry) {
      return has({"", ".in", ".ans", ".yaml", ".files"}, fs::path(entry).extension().string());
    });
    DataFolder& folder = open(name, &parent, listing);
    std::vector<std::pair<std::string, bool>> members;  // With whether each is a folder.
    for (const std::string& file : listing.files) {
      if (file.ends_with(".in")) members.emplace_back(file.substr(0, file.size() - 3), false);
      if (file.ends_with(".ans") && name.starts_with("secret") &&
          !listing.has_file(file.substr(0, file.size() - 3) + "in")) {
        refuse_package({data_ / name / file}, "this answer has no input");
      }
      if (file.ends_with(".interaction") && name == "sample" && !problem_.interactor.empty()) {
        problem_.dialogues.push_back(data_ / name / file);
      }
    }
    for (const std::string& each : listing.folders) {
      if (!each.ends_with(".files")) members.emplace_back(each, true);
    }
    std::ranges::sort(members);
    const auto rules = std::make_shared<const TestRules>(rules_in(folder));
    for (const auto& [member, is_folder] : members) {
      if (is_folder) {
        add_folder(name + "/" + member, folder, tests);
      } else {
        tests.push_back(read_test(member, folder, listing, rules));
      }
    }
    folder.end = problem_.tests.size();
  }

  void add_self_tests(const std::string& name, SelfTest::Kind kind, const DataFolder& top) {
    std::vector<TestSpec> tests;
    add_folder(name, top, tests);
    for (TestSpec& test : tests) {
      fs::path output = fs::path(test.file).replace_extension(".out");
      package_.self_tests.push_back({kind, std::move(test), std::move(output)});
    }
  }

  const IcpcSettings& settings_;
  Problem& problem_;
  Package& package_;
  const fs::path data_ = package_.root / "data";
  std::deque<DataFolder> folders_;
};

}  // namespace

Yaml DataFolder::inherited(std::string_view key) const {
  return settings[key] || parent == nullptr ? settings[key] : parent->inherited(key);
}

void read_icpc_tests(const IcpcSettings& settings, Problem& problem, Package& package) {
  DataReader(settings, problem, package).read();
}

}  // namespace judge
