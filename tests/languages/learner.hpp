#pragma once

#include <string>
#include <vector>

#include "judge/grading/trial.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"

namespace judge::testing {

/// Compiles and runs programs as `judge run` does.
class Learner : public ::testing::Test {
 protected:
  /// A compile error comes back as a trial whose `errors` are the compiler's.
  Trial ran_source(const Source& source, const std::string& input = "");
  Trial ran(std::vector<SourceFile> files, const std::string& input = "");
  /// Of a program that must end well.
  std::string output_of(std::vector<SourceFile> files, const std::string& input = "");

  Installation here_;
  ProblemLimits limits_;
};

/// Once with each kind of sandbox that the host allows.
class LearnerInSandbox : public Learner, public ::testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override;
};

inline const auto each_sandbox = ::testing::Values("namespaces", "landlock");

}  // namespace judge::testing
