#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "judge/problem/problem.hpp"

namespace judge {

struct Difference {
  /// Byte offsets in each file; negative where a checker decided.
  std::int64_t in_expected = -1;
  std::int64_t in_actual = -1;
  std::string message;  ///< It quotes both.
};

/// The first difference, if there is one. Memory does not grow with the files or their tokens.
std::optional<Difference> compare(const File& expected, const File& actual,
                                  const Comparison& comparison);

}  // namespace judge
