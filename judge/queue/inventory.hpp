#pragma once

#include "judge/queue/messages.hpp"
#include "judge/testset/workshop.hpp"

namespace judge {

/// What reading, grading and explaining one problem need.
struct Inventory {
  /// Folders before what is in them, and files without their hashes.
  std::vector<Manifest::Entry> entries;
  Words languages;  ///< Of the problem's own programs.
};

/// `library` holds the kit's folder.
Inventory inventory_of(const Problem& problem, const fs::path& library, const Languages& languages);

}  // namespace judge
