// Small slips of the kind that people make, put into a C or C++ program one at a time.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct Mutant {
  std::string kind;    ///< `comparison`, `operator`, `constant`, `condition` or `statement`.
  int line = 0;        ///< Every line keeps its number.
  std::string before;  ///< The lines that change, on one line.
  std::string after;
  std::string source;  ///< The whole program. It may not compile, and may behave as before.
};

/// In the order of the text, no two alike.
std::vector<Mutant> mutants_of(std::string_view source);

}  // namespace judge
