// One program on one input.
#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "judge/grading/compare.hpp"
#include "judge/grading/endings.hpp"
#include "judge/testset/test_set.hpp"

namespace judge {

struct Assessment;

struct Trial {
  Verdict verdict = Verdict::accepted;
  std::string reason;  ///< Safe to show for a hidden test, which the next two are not.
  sandbox::Outcome outcome;
  std::optional<Difference> difference;
  int attempts = 1;
  std::optional<double> points;  ///< If a checker gave any.

  void take(const Assessment& assessment);
};

/// Runs `command` under its limits; `accepted` here means only that it ended well. A run that just
/// misses the time limit, or that the host starves, is repeated up to twice.
Trial run_fairly(sandbox::Command command, sandbox::Slots& slots, const std::stop_token& stop = {});

/// The same for a command that `program` gave, with a crash read as its language reports it, and
/// the learner's own file names in standard error.
Trial run_program(const Program& program, sandbox::Command command, sandbox::Slots& slots,
                  const std::stop_token& stop = {});

/// The same, where something else than a slot's run() gives the outcomes.
Trial run_program(const Program& program, sandbox::Command command, const RunCommand& run);

/// With the test's arguments and files, and with its input unless the problem is interactive.
sandbox::Command command_for(const Program& program, const TestCase& test, const Problem& problem,
                             const ProblemLimits& limits);

/// By the problem's checker or comparison. Throws ProblemFault if the checker fails.
std::optional<Difference> check_output(Workshop& workshop, const TestCase& test, const File& output,
                                       const std::string& occasion);

/// Both of those, or a dialogue with the interactor, under `limits` and the language's allowance.
Trial try_program(const Program& program, const TestCase& test, Workshop& workshop,
                  ProblemLimits limits, const std::string& occasion,
                  const std::stop_token& stop = {});

}  // namespace judge
