#pragma once

#include "judge/grading/compare.hpp"
#include "judge/testset/test_set.hpp"

namespace judge {

/// How the answer that the statement shows differs from the reference's, which is in `files`.
std::optional<Difference> check_sample(const TestSpec& sample, const TestCase& files,
                                       Workshop& workshop);

/// Makes sure that a failure on `test` is the program's doing. Throws ProblemFault if the reference
/// and a sample disagree, since either may have made a right answer look wrong. Throws another
/// exception if the test is damaged.
void rule_out_our_fault(Verdict verdict, const Test& test, Workshop& workshop);

}  // namespace judge
