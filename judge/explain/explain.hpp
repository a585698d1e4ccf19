// The one explaining function, behind every front end.
#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "judge/explain/explanation.hpp"
#include "judge/testset/workshop.hpp"

namespace judge {

/// `result` is what grade() gave for the source under `secret`, which serves only to run a failed
/// test again. Nothing after AC or JE, or once `stop` is set off. The work is bounded. A fault of
/// the problem or the host throws, and says nothing about the verdict.
std::optional<Explanation> explain(const Source& source, const Result& result, Workshop& workshop,
                                   const std::string& secret, const std::stop_token& stop = {});

}  // namespace judge
