#pragma once

#include "judge/explain/subject.hpp"

namespace judge {

/// The simplest input that can be found, by editing the generator's tape, on which a probe fails
/// as it does on `failing`. It is valid, and no longer.
Specimen shrink(Subject& subject, const Specimen& failing);

}  // namespace judge
