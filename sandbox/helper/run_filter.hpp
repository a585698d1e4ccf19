#pragma once

namespace sandbox::helper {

/// For the child, just before exec: takes away the calls that the slot's filter leaves open for
/// the supervisor's sake, and confines signals to the process itself. False, with errno set, on
/// failure.
bool install_run_filter(bool may_start_processes) noexcept;

}  // namespace sandbox::helper
