// Whether another machine would give the verdicts that this one does.
#pragma once

#include "judge/queue/messages.hpp"
#include "judge/toolchain/toolchain.hpp"

namespace judge {

inline constexpr double most_slowness = 1.5;

/// The least CPU time, of a few tries, that a fixed program takes in the sandbox.
Duration calibrate(Toolchain& toolchain);

/// Whether the disk has enough left to record all that has been taken on.
bool has_room(const fs::path& folder);

std::string host_name();
Fluency fluency_in(const Language& language);

/// Of this machine, with the languages that work on it. `log` hears of the others.
Greeting greeting_of(Toolchain& toolchain, const Log& log);

}  // namespace judge
