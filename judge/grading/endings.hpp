#pragma once

#include <functional>
#include <optional>
#include <string>

#include "judge/problem/verdict.hpp"
#include "sandbox/slots.hpp"

namespace judge {

using RunCommand = std::function<sandbox::Outcome(const sandbox::Command&)>;

struct Failure {
  Verdict verdict = Verdict::runtime_error;
  /// From a fixed list, so that it is safe to show for a hidden test: a program chooses its own
  /// standard error and exit status, and could spell out the input in them.
  std::string reason;
};

/// A stack overflow looks like any segmentation fault unless it was watched. If `outcome` may have
/// been one, this runs the command again to see, and corrects it.
void detect_stack_overflow(sandbox::Outcome& outcome, sandbox::Command command,
                           const RunCommand& run);

/// Nothing if the program ended well, and its output decides.
std::optional<Failure> failure_of(const sandbox::Outcome& outcome);

}  // namespace judge
