#pragma once

#include <string>
#include <vector>

#include "judge/base/hash.hpp"
#include "judge/toolchain/source.hpp"

namespace judge {

/// A source as its compiler finds it: plain UTF-8, under names that cannot be taken for options.
struct Layout {
  struct Entry {
    std::string name;
    std::string text;
  };

  Layout(const Source& source, const Language& language);

  Hash hash() const;
  /// With the names that the learner gave the files.
  std::string translate(std::string_view log) const;

  std::vector<Entry> entries;  ///< In the order of the source's files.
  Words units;                 ///< The names of those that are compiled.
  std::string renamed_from;    ///< A lone file's own name.
};

}  // namespace judge
