#pragma once

#include <string>
#include <vector>

#include "judge/toolchain/source.hpp"

namespace judge {

struct DiffLine {
  std::string change;          ///< `same`, `added` or `removed`.
  std::int64_t from_line = 0;  ///< From 1; 0 if the line is not on that side.
  std::int64_t to_line = 0;
  std::string text;
};

/// Throws BadInput if either has more than 5000 lines.
std::vector<DiffLine> diff_sources(const Source& from, const Source& to);

}  // namespace judge
