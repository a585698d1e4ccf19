#pragma once

#include <string>
#include <utility>
#include <vector>

#include "judge/base/hash.hpp"
#include "judge/toolchain/source.hpp"

namespace judge {

/// For each file that is compiled, the name that it has in the sandbox and the learner's.
struct OwnNames {
  /// UTF-8, with the learner's names.
  std::string restore_in(std::string_view messages) const;

  std::vector<std::pair<std::string, std::string>> pairs;
};

/// A source as its compiler finds it: plain UTF-8, under names that cannot be taken for options.
struct Layout {
  struct Entry {
    std::string name;
    std::string text;
  };

  Layout(const Source& source, const Language& language);

  Hash hash() const;
  /// With the names that the learner gave the files.
  std::string translate(std::string_view log) const { return own_names.restore_in(log); }

  std::vector<Entry> entries;  ///< The source's files in order, and then the language's own.
  Words units;                 ///< The names of those that are compiled.
  std::string renamed_from;    ///< A lone file's own name.
  OwnNames own_names;
};

}  // namespace judge
