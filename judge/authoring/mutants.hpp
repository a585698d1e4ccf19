// Measures a problem's tests by how many small slips in its reference they catch.
#pragma once

#include <string>
#include <vector>

#include "judge/authoring/inspection.hpp"
#include "judge/authoring/mutations.hpp"

namespace judge {

enum class Fate {
  killed,     ///< Every seed's tests catch a wrong answer, a crash or a passed limit.
  slowed,     ///< Stopped for taking many times as long as the reference. It may be right.
  survived,   ///< It passed the tests, and no input was found on which it differs.
  erratic,    ///< It passed them, and failed on a fresh input, but not every time.
  hole,       ///< It passed them, and fails on a fresh input every time.
  duplicate,  ///< It compiles to the reference's program, or to an earlier mutant's.
  uncompiled,
};

inline constexpr Fate all_fates[] = {Fate::killed, Fate::slowed,    Fate::survived,  Fate::erratic,
                                     Fate::hole,   Fate::duplicate, Fate::uncompiled};

std::string name_of(Fate fate);

struct MutantResult {
  Mutant mutant;
  Fate fate = Fate::uncompiled;
  File input;  ///< For a hole: the shortest input found that shows it.
};

/// `test_sets` has the tests of each seed. What survives one is tried on `fresh` inputs, in order.
/// Each hole is a fault. Verdicts are cached, so a second run does only what has changed.
std::vector<MutantResult> check_mutants(Inspection& inspection,
                                        const std::vector<Examples>& test_sets,
                                        const Examples& fresh);

}  // namespace judge
