#pragma once

#include "judge/cli/command.hpp"

namespace judge::net {

/// Runs until a signal ends the process. What was under way is taken up at the next start.
cli::Exit serve(Judge& judge, const cli::Arguments& arguments);

}  // namespace judge::net
