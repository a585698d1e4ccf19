#pragma once

#include <optional>
#include <vector>

#include "judge/cli/command.hpp"

namespace judge::cli {

struct Invocation {
  const Command& command;
  Arguments arguments;
};

/// Nothing if help or the version was asked for, and printed. Throws BadInput for bad usage.
std::optional<Invocation> parse(int count, char** words, const std::vector<Command>& commands,
                                const std::string& version);

}  // namespace judge::cli
