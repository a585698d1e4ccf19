// What only problems in other judges' formats have. docs/formats.md describes those.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/problem/problem.hpp"

namespace judge {

enum class Format { plain, hydro, icpc, polygon };

/// A file of the package, and its name in a program's working folder.
struct PlacedFile {
  std::string name;
  fs::path path;
};

/// Where a test differs from its problem.
struct TestRules {
  std::optional<Duration> time;
  std::optional<Bytes> memory;
  std::optional<Comparison> comparison;
  Words arguments;  ///< The submission's.
  Words checker_arguments;
  /// By a validator's name; those under "" are for all of them.
  std::map<std::string, Words> validator_arguments;
  std::vector<PlacedFile> files;
  std::string generated_file;  ///< What the generator writes the input to, if not to its output.
};

/// The time limit is the slowest right solution's time, times `factor`, rounded up to a `step`.
struct TimeRule {
  double factor = 1;
  Duration step = std::chrono::seconds(1);
};

/// Something that the package says its own validators or checker must say.
struct SelfTest {
  enum class Kind { invalid_input, invalid_output, valid_output };
  Kind kind = Kind::invalid_input;
  TestSpec test;
  fs::path output;
};

struct Package {
  Format format = Format::plain;
  fs::path root;     ///< Has no links in it. Nothing outside it is ever read.
  fs::path library;  ///< Where its programs find headers, such as testlib.h.
  Localised statement;
  std::optional<TimeRule> time_rule;  ///< Set if it states no time limit.
  bool points_are_percent = false;    ///< Those that a Polygon checker gives.
  Duration checker_time = std::chrono::seconds(10);

  std::vector<fs::path> further_checkers;  ///< All must accept.
  std::vector<fs::path> validators;        ///< Only `judge verify` runs them.
  std::map<std::string, fs::path> generators;
  /// Text to replace in its programs.
  std::map<std::string, std::string> substitutions;

  /// Compiled with each submission, by language; those under "" are for the others.
  std::map<std::string, std::vector<PlacedFile>> included;
  std::optional<Words> languages;  ///< Unset means all.
  std::optional<Bytes> largest_source;

  std::vector<SelfTest> self_tests;
  Diagnostics warnings;

  /// Throws BadSpec if `path` is, or leads through, a link that leaves the package.
  void require_inside(const fs::path& path) const;
  std::string substitute(std::string text) const;
};

/// Never null.
const TestRules& rules_of(const TestSpec* test);

}  // namespace judge
