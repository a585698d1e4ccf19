// The one grading function, behind every front end.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "judge/grading/result.hpp"
#include "judge/testset/test_set.hpp"

namespace judge {

struct GradeOptions {
  TestChoice tests = TestChoice::all;
  /// Otherwise a failure ends its group of tests, or all of them if there are no groups.
  bool run_every_test = false;
  std::optional<ProblemLimits> limits;  ///< In place of the problem's.
  Progress progress = no_progress;
  /// Hears of each test as it ends, from any thread. A later failure may yet make it needless.
  std::function<void(std::size_t index, const TestResult&)> on_test;
};

/// A fault of the program is a verdict, and one of the problem is JE. One of the host throws.
Result grade(const Source& source, Workshop& workshop, const std::string& secret,
             const GradeOptions& options = {});

/// The same, for those who have both parts already.
Result grade(const Build& build, const TestSet& tests, Workshop& workshop,
             const GradeOptions& options = {});

}  // namespace judge
