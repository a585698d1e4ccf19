#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/grading/excerpt.hpp"
#include "judge/problem/verdict.hpp"

namespace judge {

/// What shows how a test failed. For a hidden test, all of it is as secret as the test.
struct Evidence {
  std::string message;
  Excerpt input;
  Excerpt expected;
  Excerpt actual;
  Excerpt errors;
};

struct TestResult {
  std::string name;
  bool is_sample = false;
  Verdict verdict = Verdict::accepted;
  Duration time{};  ///< CPU time.
  Bytes memory;
  int attempts = 1;
  std::string reason;  ///< In fixed words, or empty.
  std::optional<Evidence> evidence;
};

struct Result {
  Verdict verdict = Verdict::judge_error;
  int score = 0;  ///< From 0 to 100.
  /// The most that any test took.
  Duration time{};
  Bytes memory;
  std::string compiler_output;
  std::string fault;         ///< For JE: what failed.
  std::string fault_detail;  ///< What it printed, which may quote a hidden test.
  /// In the problem's order. Those that a failure made needless are left out.
  std::vector<TestResult> tests;
  std::size_t test_count = 0;  ///< With those.
  std::string test_set;        ///< Its version.
  std::string toolchain;
  std::string graded_by;  ///< Which of a service's workers. Empty for the command line.

  /// The one that decided the verdict, or null.
  const TestResult* first_failure() const {
    for (const TestResult& test : tests) {
      if (test.verdict == verdict && verdict != Verdict::accepted) return &test;
    }
    return nullptr;
  }
};

}  // namespace judge
