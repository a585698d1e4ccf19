#pragma once

#include <cstdint>
#include <string>

#include "judge/base/files.hpp"

namespace judge {

/// As much of a file as is worth showing.
struct Excerpt {
  std::string bytes;
  std::int64_t first_line = 1;
  std::int64_t mark = -1;  ///< An offset in `bytes`, up to its size, or negative for none.
  bool cut_before = false;
  bool cut_after = false;
};

/// The lines around `mark`, an offset in the file; its start if that is negative.
Excerpt excerpt_of(const File& file, std::int64_t mark = -1);

}  // namespace judge
