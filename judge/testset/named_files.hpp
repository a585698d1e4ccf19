// For problems whose programs may read and write files in place of their standard streams.
#pragma once

#include "judge/problem/problem.hpp"
#include "sandbox/command.hpp"

namespace judge {

/// Gives `input` to the command where the problem says, and asks for its output file back.
void connect_files(sandbox::Command& command, const Problem& problem, const File& input);

/// Makes that file the outcome's output. False if there should be one, and it is no ordinary file.
bool take_output_file(sandbox::Outcome& outcome, const Problem& problem);

}  // namespace judge
