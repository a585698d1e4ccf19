#pragma once

#include <optional>
#include <string>

#include "judge/grading/result.hpp"
#include "judge/problem/problem.hpp"

namespace judge {

/// Why a submission failed. All of it may be shown to the learner; none of it is safe as markup.
struct Explanation {
  /// What sort of fault, from the fixed list in docs/explanations.md, such as `out-of-bounds`.
  std::string kind;
  std::string message;  ///< A few sentences of plain English.
  /// A small input on which the program fails, whole, and owing nothing to a hidden test. The
  /// outputs are marked where they differ; its message is that difference or the checker's reason.
  std::optional<Evidence> example;

  std::string file;  ///< One of the source's, if there is a `line`.
  int line = 0;      ///< From 1; 0 for none.

  /// The known wrong solution that the program agrees with, as `four_neighbours`, and its hint.
  std::string mistake;
  Localised hint;

  /// After a compile error: the compiler's output, folded, to be shown in place of the whole.
  std::string compiler_output;

  /// What to count by, for a problem's commonest mistakes.
  const std::string& category() const { return mistake.empty() ? kind : mistake; }
};

}  // namespace judge
