#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "judge/base/text.hpp"
#include "judge/base/units.hpp"
#include "sandbox/file.hpp"

namespace judge {

namespace fs = std::filesystem;
using sandbox::File;

/// A user's file. Throws BadInput if it is missing or not an ordinary file.
File open_given(const fs::path& path);
/// Its content. One larger than `most` is bad input too.
std::string read_bytes(const fs::path& path, Bytes most);
/// The same through decode_text(); a binary file is bad input too.
std::string read_text(const fs::path& path, Bytes most);

/// Its path, size and time of writing: a cheap stand-in for its content.
std::string stamp_of(const fs::path& path);
/// The paths that exist and match shell patterns.
Words expand_patterns(const Words& patterns);

enum class Durability { synced, unsynced };

/// Readers see the old file or the whole new one, whenever this is interrupted.
void write_file(const fs::path& path, const File& content, mode_t mode = 0644,
                Durability durability = Durability::synced);
void write_file(const fs::path& path, std::string_view content);

/// Makes the folder if need be, closed to other users. Throws BadInput, naming the `variable` that
/// chooses it, if it cannot be written.
void make_private_folder(const fs::path& path, std::string_view variable);

/// An exclusive lock, shared between processes, that lasts as long as this object.
class FileLock {
 public:
  explicit FileLock(const fs::path& path);

 private:
  File file_;
};

}  // namespace judge
