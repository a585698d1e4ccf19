// A problem to explain failures on: each line holds a count and so many numbers; print their total.
#pragma once

#include <map>
#include <string>

#include "judge/explain/explain.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"

namespace judge::testing {

/// The numbers of the hidden test `written`. No small input has one.
inline const Words hidden_numbers = {"918273645", "546372819", "777666555"};

/// The line of totals_program() that its `body` starts on.
inline constexpr int body_line = 8;

/// A program that runs `body` for each case, with `n`, `a[]` and their `total`, and prints `total`.
std::string totals_program(const std::string& body, const std::string& before_main = "");

class Totals : public ::testing::Test {
 protected:
  /// Writes the problem as `totals/`. `keys` replace those of the spec; an empty one removes it.
  void write_problem(std::map<std::string, std::string> keys = {});
  /// Grades, expects `verdict`, and explains.
  Explanation explained(const std::string& text, Verdict verdict,
                        const std::string& name = "main.cpp");
  std::string failing_input(const std::string& body, const std::string& before_main = "");

  Installation here_;
  fs::path problem_;
  std::string secret_ = "secret";
};

}  // namespace judge::testing
