#pragma once

#include "judge/cli/command.hpp"

namespace judge::net {

/// Runs until a signal ends the process, or the service turns it away.
cli::Exit work(Judge& judge, const cli::Arguments& arguments);

}  // namespace judge::net
