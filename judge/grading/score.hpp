// From the results of tests to one verdict and score, by the problem's groups.
#pragma once

#include <optional>
#include <vector>

#include "judge/problem/problem.hpp"

namespace judge {

struct TestMark {
  const TestSpec* spec = nullptr;
  std::optional<Verdict> verdict;  ///< Unset if a failure made the test needless.
  double points = 0;
};

struct FinalMark {
  Verdict verdict = Verdict::accepted;
  int score = 0;  ///< 100 only if it is accepted.
};

FinalMark final_mark(const Problem& problem, const std::vector<TestMark>& tests);

/// The name of a lane for each test; see Schedule.
Words lanes_of(const Problem& problem, const std::vector<TestMark>& tests);

}  // namespace judge
