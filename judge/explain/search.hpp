#pragma once

#include <optional>

#include "judge/explain/fresh_inputs.hpp"
#include "judge/explain/subject.hpp"

namespace judge {

/// A failure that came again on every rerun, under the problem's own limits.
struct Counterexample {
  Specimen specimen;
  Trial trial;
};

struct SearchResult {
  std::optional<Counterexample> counterexample;
  bool unsteady = false;  ///< It was wrong on some input in one run, and right in another.
};

/// Looks for a small failing input, for choice one that fails with `verdict`, and shrinks it. If
/// no fresh input fails, a sample may.
SearchResult find_counterexample(Subject& subject, FreshInputs& inputs, Verdict verdict);

}  // namespace judge
