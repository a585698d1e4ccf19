// Speaking to checkers and interactors, each in its convention. A failure of theirs, or an answer
// that the convention does not have, throws ProblemFault.
#pragma once

#include <optional>
#include <string>

#include "judge/testset/workshop.hpp"
#include "sandbox/conversation.hpp"

namespace judge {

struct Assessment {
  bool accepted = true;
  std::string message;           ///< As secret as the test.
  std::optional<double> points;  ///< In place of the test's usual ones.
};

/// Ahead of need: those that decide verdicts.
void compile_checkers(Workshop& workshop);

/// The problem must have a checker.
Assessment assess_output(Workshop& workshop, const TestCase& test, const File& output,
                         const std::string& occasion);

/// The problem must have an interactor, which is the host.
sandbox::Conversation converse_with_interactor(Workshop& workshop, sandbox::Command guest,
                                               const TestCase& test,
                                               const std::stop_token& stop = {});
int success_of_interactor(const Problem& problem);
/// From how the interactor ended, and then from the checker's view of its log, if there is one.
Assessment assess_dialogue(Workshop& workshop, const TestCase& test, const sandbox::Outcome& host,
                           const std::string& occasion);
File log_of(const sandbox::Outcome& host);

/// The start of standard error.
std::string reason_in(const sandbox::Outcome& outcome);

}  // namespace judge
