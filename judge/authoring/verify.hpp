// Proves a problem sound, by named rules.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/authoring/mutants.hpp"
#include "judge/authoring/solution_rules.hpp"

namespace judge {

/// The rules that take long, or that depend on the machine.
inline const Words skippable_rules = {"agreement", "bounds", "margin", "repeatable", "verdict"};

struct VerifyOptions {
  fs::path library;  ///< Holds the kit's folder.
  std::string secret;
  int seeds = 1;  ///< With `secret` itself. The others are derived from it.
  Words skipped;
  bool every_test = false;  ///< With the first seed, run wrong solutions past their first failure.
  bool mutants = false;
  Progress progress = no_progress;
};

struct Verification {
  std::vector<Finding> findings;
  std::size_t test_count = 0;
  Bytes test_size;  ///< Inputs and answers, for one seed.
  std::size_t small_input_count = 0;
  std::vector<SolutionResult> solutions;  ///< With the first seed.
  /// Absent unless they were asked for and every test could be built.
  std::optional<std::vector<MutantResult>> mutants;

  /// Warnings do not count.
  bool passed() const;
};

/// Finds as many faults as it can. Only a failure of the host throws.
Verification verify(Workshop& workshop, const VerifyOptions& options);

}  // namespace judge
