// A problem as a value, whatever it was read from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/base/errors.hpp"
#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/problem/verdict.hpp"

namespace judge {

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
};

struct Comparison {
  enum class Kind { tokens, exact, tolerance };
  Kind kind = Kind::tokens;
  double absolute = 0;
  double relative = 0;
  /// Whether whole numbers in the answer are exempt from the tolerance. Unset means no.
  std::optional<bool> exact_integers;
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

  bool is_sample() const { return !shown_answer.empty(); }
};

struct Group {
  std::string name;
  int weight = 0;
};

struct Solution {
  fs::path file;
  Place place;
  std::vector<Verdict> expected;
  bool is_reference = false;
  bool small_only = false;  ///< A brute force, for `explore` inputs alone.
  Localised hint;

  bool is_right() const { return expected == std::vector{Verdict::accepted}; }
};

struct Problem {
  std::string slug;
  fs::path spec;  ///< Absolute.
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

  std::vector<TestSpec> tests;  ///< Samples first.
  std::vector<Group> groups;    ///< None means all or nothing.
  std::vector<Words> explore;   ///< Generator arguments for small inputs, smallest first.
  std::vector<Solution> solutions;
  std::size_t reference_index = 0;

  fs::path folder() const { return spec.parent_path(); }
  const Solution& reference() const { return solutions.at(reference_index); }
};

/// The most that a hand-written test may hold.
inline constexpr Bytes largest_test_file = mib(64);

}  // namespace judge
