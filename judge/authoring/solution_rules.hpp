// The rules about a problem's solutions. docs/setters.md describes each.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/authoring/inspection.hpp"
#include "judge/grading/result.hpp"

namespace judge {

/// How one solution did on one seed's tests.
struct SolutionResult {
  Solution solution;
  Verdict verdict = Verdict::accepted;
  std::vector<TestResult> tests;  ///< Those that it was run on.
  std::optional<int> score;       ///< For a package's solutions.
};

struct SolutionChecks {
  bool margins = true;
  bool every_test = false;  ///< Otherwise a solution stops at its first clear failure.
};

/// A problem's solutions, compiled. Each runs once on an input, however many seeds give it.
class Solutions {
 public:
  explicit Solutions(Inspection& inspection);

  std::vector<SolutionResult> check_verdicts(const Examples& tests, SolutionChecks checks);
  void check_agreement(const Examples& small_inputs);

 private:
  struct Run {
    TestResult result;
    std::string detail;
    bool fails_clearly = false;  // On a faster machine too.
  };

  struct Entry {
    const Solution* solution = nullptr;
    std::optional<Build> build;  // Absent if it cannot be read.
    std::map<Hash, Run> runs;

    bool can_run() const { return build && build->program; }
    std::string name() const { return solution->file.filename(); }
  };

  Duration time_limit_of(const Entry& entry) const;
  Run run_once(const Entry& entry, const Example& test, bool margins) const;
  const Run& run(Entry& entry, const Example& test, bool margins) const;
  SolutionResult check_verdict(Entry& entry, const Examples& tests, SolutionChecks checks);
  void check_margin(const Entry& entry, const Examples& tests);

  Inspection& inspection_;
  std::vector<Entry> entries_;
};

}  // namespace judge
