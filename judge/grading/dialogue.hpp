#pragma once

#include "judge/grading/trial.hpp"

namespace judge {

/// try_program() for an interactive problem. The verdict is the first that holds of: the
/// interactor failed, which throws; it rejected what the program had written; the program failed;
/// what the interactor said at the end.
Trial try_in_dialogue(const Program& program, sandbox::Command command, const TestCase& test,
                      Workshop& workshop, const std::string& occasion, const std::stop_token& stop);

}  // namespace judge
