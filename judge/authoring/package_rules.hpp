#pragma once

#include "judge/authoring/verify.hpp"

namespace judge {

/// verify() for a problem in another judge's format, which is held to what it says of itself: its
/// validators accept its inputs, and its solutions get the verdicts that they are filed under.
Verification verify_package(Workshop& workshop, const VerifyOptions& options);

}  // namespace judge
