#pragma once

#include "judge/cli/command.hpp"

namespace judge::cli {

/// Runs the command that `words` name. A failure is told on standard error.
Exit run_and_report(int count, char** words, const std::vector<Command>& commands,
                    const std::string& version);

/// Becomes `judge-net`, with the same arguments. The HTTP libraries take milliseconds to load, so
/// only that program links them.
[[noreturn]] void hand_over_to_network(const Settings& settings);

}  // namespace judge::cli
