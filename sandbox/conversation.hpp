// Two commands at once, each reading what the other writes, over bare pipes.
#pragma once

#include <functional>
#include <stop_token>

#include "sandbox/slots.hpp"

namespace sandbox {

/// The guest is on trial, and the host answers it. Neither meets the end of its input until the
/// other is known to have ended well, and neither ever writes to a closed pipe. So the outcomes do
/// not depend on which was quicker:
///   - if the host ends, and not well, the guest is cancelled;
///   - if the guest ends, and not with status 0, the host may deal with all that it was sent, and
///     is cancelled once it waits for more.
/// While one computes, or waits for a core, the other's wall time does not run.
struct Meeting {
  Command guest;
  Command host;
  int host_success = 0;  ///< The exit status with which the host ends well.
};

struct Conversation {
  Outcome guest;
  Outcome host;
  /// What each had been sent, but had not read, when the guest ended.
  Bytes unread_by_guest;
  Bytes unread_by_host;
};

/// Counts as one run: the host has a slot of its own, beyond the size of `slots`.
Conversation converse(Slots& slots, const Meeting& meeting, const std::stop_token& stop = {});

}  // namespace sandbox
