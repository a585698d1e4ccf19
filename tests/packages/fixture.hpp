#pragma once

#include <map>
#include <string>

#include "judge/grading/grade.hpp"
#include "judge/problem/package.hpp"
#include "judge/problem/spec.hpp"
#include "judge/service/json.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {

/// Contents by path.
using Files = std::map<std::string, std::string>;

/// The right side wins.
Files operator+(const Files& left, Files right);
using judge::operator+;

/// With that body of `main`, in C and C++ alike.
std::string c_program(const std::string& body);

/// Prints its input, so that a test's input says what the output will be.
inline const std::string parrot = c_program("for (int c; (c = getchar()) != EOF;) putchar(c);");
/// Wrong only if the first number is negative.
inline const std::string unsigned_sum = sum_program(R"(printf("%ld\n", labs(a) + b);)");

/// Each test's name and verdict, as "1 AC, 2 WA".
std::string outline_of(const Result& result);
/// As "WA 40".
std::string mark_of(const Result& result);

class Packages : public ::testing::Test {
 protected:
  /// Into a new folder each time.
  fs::path write(const Files& files);
  Problem read(const Files& files);
  /// The message with which reading it fails.
  std::string refusal_of(const Files& files);

  Result graded(const fs::path& problem, const Source& source, const GradeOptions& options = {});
  Result graded(const Files& files, const std::string& program, const GradeOptions& options = {});
  /// What `judge verify --json` says of it.
  Json verified(const fs::path& problem);

  Installation here_;

 private:
  int written_ = 0;
};

/// Their messages, a line each.
std::string findings_in(const Json& report);

}  // namespace judge::testing
