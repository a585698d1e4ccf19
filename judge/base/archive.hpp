// Reads zip, 7z, rar and tar (plain, gzip, bzip2, xz or zstd) a piece at a time, and writes zip.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "judge/base/files.hpp"

namespace judge {

/// By its extension.
bool is_archive_name(std::string_view name);

/// What really comes out is counted, whatever sizes are declared. Archives may share one.
struct ArchiveBudget {
  Bytes most_bytes;
  std::size_t most_entries = 0;
  Bytes bytes;
  std::size_t entries = 0;
};

/// Gives a file's next piece, which lasts until the next call; an empty one at its end.
using NextPiece = std::function<std::string_view()>;
/// `path` is relative and plain. It is in UTF-8, unless the archive does not say what it is in.
using VisitFile = std::function<void(const std::string& path, const NextPiece& next)>;

/// Visits each file, which need not be read to its end. Throws BadInput, which calls the archive
/// `name`, if it is damaged, encrypted or over budget, or holds a link, a device, a path twice or
/// a path that leads out of it. That may come after some visits, so keep nothing until the end.
void read_archive(const File& archive, const std::string& name, ArchiveBudget& budget,
                  const VisitFile& visit);

/// Makes `folder`, private and whole, or throws as above and leaves nothing. If another process
/// makes it first, that one stays.
void unpack_archive(const fs::path& archive, const fs::path& folder, ArchiveBudget budget);

using AddFile = std::function<void(const std::string& path, const File& content)>;

/// Writes to `out` a zip of the files that `fill` adds.
void write_zip(const File& out, const std::function<void(const AddFile& add)>& fill);

}  // namespace judge
