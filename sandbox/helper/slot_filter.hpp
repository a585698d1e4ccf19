#pragma once

#include "sandbox/file.hpp"

namespace sandbox::helper {

/// Mappings of this size or more are reported to the supervisor before they are made.
inline constexpr Bytes reported_mapping = mib(512);

/// Confines the supervisor, and so every command that it starts, to a list of system calls. A large
/// filter is dear to load, so this happens once a slot; run_filter.hpp narrows it for each command.
///
/// Returns the listener for the few calls that are reported (see requests.hpp), or no file where
/// the host has a listener of its own, since there can be only one.
File install_slot_filter(bool report_temporary_files);

}  // namespace sandbox::helper
