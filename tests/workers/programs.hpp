// Answers to the sum problem.
#pragma once

#include "tests/support/sum_problem.hpp"

namespace judge::testing {

inline const std::string difference = sum_program(R"(printf("%ld\n", a - b);)");

/// Right, and asleep for this long on each of the six tests. The wall limit allows up to 900.
inline std::string sleepy_sum(int milliseconds) {
  return sum_program("usleep(" + std::to_string(milliseconds) + R"(000); printf("%ld\n", a + b);)",
                     "#include <unistd.h>");
}

}  // namespace judge::testing
