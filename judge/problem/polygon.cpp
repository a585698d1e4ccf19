#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "judge/problem/formats.hpp"
#include "judge/problem/package_files.hpp"
#include "judge/problem/package_parts.hpp"

namespace judge {
namespace {

using Element = pugi::xml_node;

std::vector<Verdict> verdicts_of_tag(const std::string& tag) {
  using enum Verdict;
  static const std::map<std::string, std::vector<Verdict>> tags = {
      {"main", {accepted}},
      {"accepted", {accepted}},
      {"wrong-answer", {wrong_answer}},
      {"presentation-error", {wrong_answer}},
      {"time-limit-exceeded", {time_limit}},
      {"memory-limit-exceeded", {memory_limit}},
      {"time-limit-exceeded-or-accepted", {time_limit, accepted}},
      {"time-limit-exceeded-or-memory-limit-exceeded", {time_limit, memory_limit}},
      {"rejected", {wrong_answer, time_limit, memory_limit, output_limit, runtime_error}}};
  return tags.contains(tag) ? tags.at(tag) : std::vector<Verdict>();
}

class PolygonReader {
 public:
  PolygonReader(Problem& problem, Package& package) : problem_(problem), package_(package) {
    package.require_inside(file_);
    const std::string bytes = read_bytes(file_, mib(32));
    if (const auto parsed = document_.load_buffer(bytes.data(), bytes.size()); !parsed) {
      refuse(std::string("not valid XML: ") + parsed.description());
    }
    if (document_.child("fps")) refuse("FPS files are not supported");
    root_ = document_.child("problem");
  }

  void read() {
    const Element judging = root_.child("judging");
    Element testset = judging.find_child_by_attribute("testset", "name", "tests");
    if (!testset) testset = judging.child("testset");
    if (!testset) refuse("it has no <problem><judging><testset>, as Polygon writes");
    if (judging.attribute("run-count").as_int(1) > 1)
      refuse("multi-pass problems are not supported");
    problem_.limits = {
        .time = std::chrono::milliseconds(number_in(testset, "time-limit", 10, 3'600'000)),
        .memory = {number_in(testset, "memory-limit", mib(4).count, gib(64).count)},
        .output = mib(64),
        .one_time_for_all = true};
    package_.points_are_percent =
        testset.child("treat-points-from-checker-as-percent").text().as_bool();
    read_programs();
    if (problem_.interactor.empty()) {
      problem_.input_file = file_name(judging, "input-file", "stdin");
      problem_.output_file = file_name(judging, "output-file", "stdout");
    }
    read_solutions();
    read_tests(testset);
    read_groups(testset);
    problem_.title = {name_in("english"), name_in("chinese")};
    if (problem_.title.en.empty())
      problem_.title.en = root_.child("names").first_child().attribute("value").value();
    package_.statement = {statement_in("english"), statement_in("chinese")};
    if (package_.statement.en.empty()) package_.statement.en = statement_in("russian");
  }

 private:
  [[noreturn]] void refuse(const std::string& message) const { refuse_package({file_}, message); }

  std::int64_t number_in(Element parent, const char* name, std::int64_t least,
                         std::int64_t most) const {
    const std::optional<std::int64_t> value = parse_integer(trim(parent.child_value(name)));
    if (value >= least && value <= most) return *value;
    refuse(std::string("<") + name + "> must be from " + std::to_string(least) + " to " +
           std::to_string(most));
  }

  std::string file_name(Element judging, const char* attribute, std::string_view stream) const {
    const std::string name = judging.attribute(attribute).value();
    return name == stream ? "" : checked_file_name(name, {file_});
  }

  fs::path path_of(Element holder) const {
    const fs::path path = package_.root / replace_all(holder.attribute("path").value(), "\\", "/");
    return path.lexically_normal();
  }

  fs::path source_of(Element program) const {
    const Element source = program.child("source");
    if (!source) refuse(std::string("a <") + program.name() + "> has no <source>");
    package_.require_inside(path_of(source));
    return path_of(source);
  }

  void read_programs() {
    const Element assets = root_.child("assets");
    problem_.convention = Convention::testlib;
    package_.library = package_.root / "files";
    if (const Element checker = assets.child("checker")) problem_.checker = source_of(checker);
    if (const Element host = assets.child("interactor")) problem_.interactor = source_of(host);
    for (const Element validator : assets.child("validators").children("validator")) {
      package_.validators.push_back(path_of(validator.child("source")));
    }
    for (const Element program : root_.child("files").child("executables").children()) {
      const fs::path path = path_of(program.child("source"));
      package_.generators[path.stem()] = path;
    }
    for (const Element file : root_.child("files").child("resources").children("file")) {
      if (!file.child("assets").find_child_by_attribute("asset", "name", "solution")) continue;
      package_.require_inside(path_of(file));
      for (const std::string& type : split(file.attribute("for-types").value(), ';')) {
        package_.included[split(type, '.')[0]].push_back({path_of(file).filename(), path_of(file)});
      }
    }
  }

  void read_solutions() {
    for (const Element element : root_.child("assets").child("solutions").children("solution")) {
      const std::string tag = element.attribute("tag").value();
      const fs::path file = path_of(element.child("source"));
      Solution solution{file, {file}, verdicts_of_tag(tag), tag == "main"};
      if (solution.expected.empty()) {
        package_.warnings.push_back({{file}, "verdict", "not run, as it is tagged " + tag});
        continue;
      }
      if (solution.is_reference) problem_.reference_index = problem_.solutions.size();
      problem_.solutions.push_back(std::move(solution));
    }
  }

  // By a pattern such as tests/%02d. Empty if the package leaves that file out.
  fs::path test_file(const std::string& pattern, std::size_t number) const {
    const std::size_t start = pattern.find('%');
    const std::size_t end = pattern.find('d', start);
    if (end == std::string::npos) refuse("`" + pattern + "` is no pattern for the tests' files");
    const auto width = parse_integer(pattern.substr(start + 1, end - start - 1)).value_or(1);
    std::string digits = std::to_string(number);
    digits.insert(0, std::clamp<std::int64_t>(width - std::ssize(digits), 0, 20), '0');
    fs::path path = package_.root / (pattern.substr(0, start) + digits + pattern.substr(end + 1));
    if (!fs::exists(fs::symlink_status(path))) return {};
    package_.require_inside(path);
    return path;
  }

  void read_test(Element testset, Element element) {
    const std::size_t number = problem_.tests.size() + 1;
    TestSpec test{.name = std::to_string(number),
                  .place = {file_},
                  .file = test_file(testset.child_value("input-path-pattern"), number),
                  .group = element.attribute("group").value(),
                  .answer = test_file(testset.child_value("answer-path-pattern"), number)};
    test.worth.accepted = test.worth.most = element.attribute("points").as_double();
    TestRules rules{.generated_file =
                        checked_file_name(element.attribute("from-file").value(), {file_})};
    rules.validator_arguments[""] = {"--testset", testset.attribute("name").value()};
    if (!test.group.empty())
      rules.validator_arguments[""] = rules.validator_arguments[""] + Words{"--group", test.group};
    if (test.file.empty()) {
      test.generate = split_words(element.attribute("cmd").value());
      if (test.generate.empty() || !package_.generators.contains(test.generate[0])) {
        refuse("test " + test.name + " has neither a file nor a generator in the package");
      }
    }
    if (test.answer.empty() && problem_.reference().file.empty()) {
      refuse("test " + test.name + " has no answer, and no solution is tagged `main`");
    }
    if (element.attribute("sample").as_bool() && !test.file.empty()) {
      test.shown_answer = test.answer;
      for (const char* tongue : {"english", "chinese", "russian"}) {
        if (test.is_sample()) break;
        test.shown_answer =
            test_file(std::string("statements/") + tongue + "/example.%02d.a", samples_ + 1);
      }
      ++samples_;
    }
    test.rules = std::make_shared<const TestRules>(std::move(rules));
    problem_.tests.push_back(std::move(test));
  }

  void read_tests(Element testset) {
    const std::int64_t count = number_in(testset, "test-count", 1, most_package_tests);
    Element element = testset.child("tests").child("test");
    for (std::int64_t done = 0; done < count; ++done, element = element.next_sibling("test")) {
      read_test(testset, element);
    }
  }

  Group read_group(const std::string& name, Element element) {
    Group group{.name = "group " + name, .points = Group::Points::sum};
    if (element.attribute("points-policy").value() != std::string("complete-group")) {
      group.stops_at_failure = false;
      group.keeps_points = true;
    }
    for (const Element earlier : element.child("dependencies").children("dependency")) {
      group.after.push_back(std::string("group ") + earlier.attribute("group").value());
    }
    double total = 0;
    for (const TestSpec& test : problem_.tests) total += test.group == name ? test.worth.most : 0;
    if (total == 0 && group.stops_at_failure) {
      total = element.attribute("points").as_double();
      group.points = Group::Points::least;
      for (TestSpec& test : problem_.tests) {
        if (test.group == name) test.worth.accepted = test.worth.most = total;
      }
    }
    problem_.full_points += total;
    return group;
  }

  void read_groups(Element testset) {
    Words names;
    for (const TestSpec& test : problem_.tests) {
      if (!has(names, test.group)) names.push_back(test.group);
    }
    for (const std::string& name : names) {
      problem_.groups.push_back(
          read_group(name, testset.child("groups").find_child_by_attribute("name", name.c_str())));
      std::erase_if(problem_.groups.back().after,
                    [&](auto& earlier) { return !has(names, earlier.substr(6)); });
    }
    if (problem_.full_points <= 0) problem_.groups.clear();
    for (TestSpec& test : problem_.tests)
      test.group = problem_.groups.empty() ? "" : "group " + test.group;
  }

  std::string name_in(const char* tongue) const {
    return root_.child("names")
        .find_child_by_attribute("language", tongue)
        .attribute("value")
        .value();
  }

  std::string statement_in(const std::string& tongue) const {
    const std::pair<const char*, const char*> sections[] = {{"legend", ""},
                                                            {"input", "## Input\n\n"},
                                                            {"output", "## Output\n\n"},
                                                            {"interaction", "## Interaction\n\n"},
                                                            {"scoring", "## Scoring\n\n"},
                                                            {"notes", "## Notes\n\n"}};
    std::string statement;
    for (const auto& [name, heading] : sections) {
      const fs::path file =
          package_.root / "statement-sections" / tongue / (std::string(name) + ".tex");
      const std::string text = read_optional_text(file, package_);
      if (!trim(text).empty()) statement += heading + markdown_of_tex(text) + "\n";
    }
    return statement;
  }

  Problem& problem_;
  Package& package_;
  const fs::path file_ = package_.root / "problem.xml";
  pugi::xml_document document_;
  Element root_;
  std::size_t samples_ = 0;
};

}  // namespace

void read_polygon(Problem& problem, Package& package) { PolygonReader(problem, package).read(); }

}  // namespace judge
