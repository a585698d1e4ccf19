#pragma once

#include "sandbox/helper/cell.hpp"
#include "sandbox/protocol.hpp"

namespace sandbox::helper {

/// Starts a command, holds it to its limits, and leaves the cell clean. If it throws, the cell
/// must not be used again.
Outcome run(const Cell& cell, const Request& request);

}  // namespace sandbox::helper
