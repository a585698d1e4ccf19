// A problem as a value, whatever it was read from.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/verdict.hpp"

namespace judge {

struct Package;
struct TestRules;

enum class Tongue { english, chinese };

struct Localised {
  std::string en;
  std::string zh;

  /// In the other tongue if that one is missing.
  const std::string& in(Tongue tongue) const {
    return (tongue == Tongue::chinese && !zh.empty()) || en.empty() ? zh : en;
  }
};

/// For C and C++. Other languages add their allowance.
struct ProblemLimits {
  Duration time = std::chrono::seconds(2);
  Bytes memory = mib(256);
  Bytes output = mib(16);
  bool one_time_for_all = false;  ///< No language is allowed more time.
};

struct Comparison {
  enum class Kind {
    tokens,
    exact,
    tolerance,
    lines,         ///< Exact, but for blanks at the ends of lines and empty lines at the end.
    strict_lines,  ///< Exact, but for how lines end.
  };
  /// How much of the white space between tokens counts.
  enum class Spacing { none, line_breaks, all };

  Kind kind = Kind::tokens;
  double absolute = 0;
  double relative = 0;
  /// Whether whole numbers in the answer are exempt from the tolerance. Unset means no.
  std::optional<bool> exact_integers;
  bool ignore_case = false;
  Spacing spacing = Spacing::none;
};

/// How a checker, interactor or validator is called, and how it answers.
enum class Convention { kit, icpc, testlib, hustoj, qduoj, lemon, syzoj };

/// A test's points.
struct Worth {
  double accepted = 1;
  double rejected = 0;
  /// What a checker may give instead.
  double least = 0;
  double most = 1;
};

/// One test. Its input is generated, or read from `file`, or else is `text`.
struct TestSpec {
  std::string name;
  Place place;
  Words generate;
  fs::path file;
  std::string text;
  std::string group;
  /// Set for samples alone: the answer that the statement shows.
  fs::path shown_answer;
  fs::path answer;  ///< Empty if the reference gives it.
  Worth worth;
  std::shared_ptr<const TestRules> rules;  ///< Set for a package's tests; see rules_of().

  bool is_sample() const { return !shown_answer.empty(); }
};

/// Holds tests and other groups, in the order of the tests.
struct Group {
  enum class Points { least, sum, mean, most };
  /// Which of its members must pass.
  enum class Needs { all, any, none };

  std::string name;
  std::string parent;  ///< Empty at the top, where points are summed.
  Points points = Points::least;
  Needs needs = Needs::all;
  bool stops_at_failure = true;
  bool keeps_points = false;   ///< Otherwise it has none unless it passes.
  bool worst_failure = false;  ///< Its verdict is the gravest of its members', not the first.
  bool is_ignored = false;     ///< By its parent.
  Words after;                 ///< Earlier groups that must pass for it to have points.

  /// Its points, from those of its members.
  double combine(const std::vector<double>& members) const;
};

struct Solution {
  fs::path file;
  Place place;
  std::vector<Verdict> expected;
  bool is_reference = false;
  bool small_only = false;  ///< A brute force, for `explore` inputs alone.
  Localised hint;
  /// If not empty, each test must get one of these, and any test may be the one with `expected`.
  std::vector<Verdict> permitted;
  int least_score = 0;
  int most_score = 100;
  bool sets_time_limit = false;

  bool is_right() const { return expected == std::vector{Verdict::accepted}; }
};

struct Problem {
  std::string slug;
  fs::path spec;  ///< Absolute. For a package, its folder or archive.
  Localised title;
  Words aliases;
  std::string source;
  std::string chapter;
  int order = 0;

  ProblemLimits limits;
  Words constants;  ///< Each as `name=value`.
  Comparison comparison;
  // Empty if there is none.
  fs::path generator;
  fs::path validator;
  fs::path checker;
  fs::path interactor;
  Convention convention = Convention::kit;
  /// What a program reads and writes in place of its standard streams, if anything.
  std::string input_file;
  std::string output_file;
  std::vector<fs::path> dialogues;  ///< Shown in place of an interactive problem's samples.

  std::vector<TestSpec> tests;  ///< Samples first.
  std::vector<Group> groups;    ///< None means all or nothing.
  double full_points = 0;       ///< What scores 100. With 0, only the verdict counts.
  std::vector<Words> explore;   ///< Generator arguments for small inputs, smallest first.
  std::vector<Solution> solutions;
  std::size_t reference_index = 0;
  std::shared_ptr<const Package> package;  ///< Null for our own format.

  fs::path folder() const;
  /// A package may have none, and then its file is empty.
  const Solution& reference() const;
};

/// The most that a hand-written test may hold.
inline constexpr Bytes largest_test_file = mib(64);

}  // namespace judge
