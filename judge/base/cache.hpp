#pragma once

#include <optional>
#include <string>

#include "judge/base/files.hpp"
#include "judge/base/hash.hpp"

namespace judge {

/// Each shelf has its own cap on size; past it, what was used longest ago goes.
enum class Shelf { tests, notes, programs, headers };

/// What can be rebuilt, under keys that are hashes of all that it was built from. Any number of
/// threads and processes may share it. An entry is whole or absent, also after a power cut.
class Cache {
 public:
  explicit Cache(fs::path folder);

  const fs::path& folder() const { return folder_; }

  bool has_file(Shelf shelf, const Hash& key) const;
  /// Read-only; an empty File if absent.
  File find_file(Shelf shelf, const Hash& key) const;
  void put_file(Shelf shelf, const Hash& key, const File& content) const;

  /// For values small enough to check as they are read, which saves waiting for the disk.
  std::optional<Words> recall(Shelf shelf, const Hash& key) const;
  void remember(Shelf shelf, const Hash& key, const Words& values) const;

  void forget(Shelf shelf, const Hash& key) const;
  /// Deletes the entries used longest ago until the shelf is within `cap`.
  void trim(Shelf shelf, Bytes cap) const;

 private:
  fs::path path_of(Shelf shelf, const Hash& key) const;
  void put(Shelf shelf, const Hash& key, const File& content, Durability durability) const;

  fs::path folder_;
  std::string salt_;
};

}  // namespace judge
