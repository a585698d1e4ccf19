// The array accesses on a line of C or C++, to give a name to the one that went wrong.
#pragma once

#include <string>
#include <vector>

#include "judge/explain/listing.hpp"

namespace judge {

struct Subscript {
  std::string name;  ///< Empty if what is indexed has none, as in `f()[1]`.
  int open = 0;      ///< The columns of its brackets.
  int close = 0;
  bool is_row = false;  ///< It follows another, as the second of `grid[r][c]`.
  bool is_assigned = false;
};

std::vector<Subscript> subscripts_at(const Spot& spot, const Listing& listing);

/// The one with a bracket at that column, where the compiler points; null if there is none.
const Subscript* subscript_at(const std::vector<Subscript>& subscripts, int column);

/// The name that they all have, or "".
std::string sole_name_in(const std::vector<Subscript>& subscripts);

}  // namespace judge
