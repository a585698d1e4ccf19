// A class's download as a flat list, with its nested archives opened like folders.
#pragma once

#include <string>
#include <vector>

#include "judge/toolchain/language.hpp"

namespace judge {

/// One file of the download, or one folder that is passed over whole, and what became of it.
struct Entry {
  enum class Kind {
    source,
    other,       ///< A file in no known language.
    junk,        ///< What a system, an editor or a compiler leaves.
    unreadable,  ///< A broken archive, or a source that cannot be used.
  };
  enum class Fate { skipped, graded, ambiguous };

  std::string path;  ///< In UTF-8.
  Kind kind = Kind::other;
  std::string bytes;  ///< Of a source or a Blackboard receipt.
  Fate fate = Fate::skipped;
  std::string reason;  ///< Or, once graded, for which problems.
};

/// Sorted by path. Both throw BadInput for an archive that is broken, hostile or past a limit; a
/// nested one gives an unreadable entry. `path` is a folder or an archive.
std::vector<Entry> read_download(const fs::path& path, const Languages& languages);
std::vector<Entry> read_download(const File& archive, const std::string& name,
                                 const Languages& languages);

}  // namespace judge
