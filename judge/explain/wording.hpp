// What was found, in plain words.
#pragma once

#include <string>

#include "judge/explain/explanation.hpp"
#include "judge/explain/listing.hpp"
#include "judge/explain/search.hpp"

namespace judge {

/// The program fails on a small input, though perhaps not as it did on the `failed` test.
Explanation tell_of_counterexample(const Counterexample& found, const TestResult& failed);

/// It passed so many small inputs. `reference` is that solution's run on the failed test.
Explanation tell_of_cost(const TestResult& failed, std::size_t passes,
                         const sandbox::Outcome& reference);
Explanation tell_of_no_small_failure(const TestResult& failed, std::size_t passes,
                                     bool test_is_small);
Explanation tell_of_unsteadiness();

/// One sentence, which `opening` may begin, such as "On test big, ".
std::string tell_of_fault(const Fault& fault, const Listing& listing,
                          const std::string& opening = "");

}  // namespace judge
