// Which standard headers a C++ source asks for before it says anything else.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/base/text.hpp"

namespace judge {

class LeadingIncludes {
 public:
  /// Finds none where a precompiled header could change the meaning of `text`.
  explicit LeadingIncludes(std::string_view text);

  /// Sorted, each once.
  Words headers() const;
  /// The text with the directives for `headers` turned to spaces, so that nothing moves.
  std::string without(const Words& headers) const;

 private:
  struct Directive {
    std::string header;
    std::size_t begin;
    std::size_t end;
  };

  std::string_view text_;
  std::vector<Directive> directives_;
};

}  // namespace judge
