#pragma once

#include <string>
#include <string_view>

#include "judge/base/files.hpp"

namespace judge::testing {

fs::path source_folder();
fs::path build_folder();
/// One cache for all the tests that do not care what is in it, so that each tool compiles once.
fs::path shared_cache();

/// Removed, with all that is in it, when this ends.
class TemporaryFolder {
 public:
  TemporaryFolder() : TemporaryFolder(fs::temp_directory_path()) {}
  explicit TemporaryFolder(const fs::path& parent);
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }
  /// Makes the folders on the way too.
  fs::path write(const fs::path& name, std::string_view content) const;

 private:
  fs::path path_;
};

std::string content_of(const fs::path& file);

}  // namespace judge::testing
