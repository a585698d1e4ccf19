#include "judge/base/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>
#include <cstring>
#include <ctime>
#include <format>
#include <memory>
#include <set>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/hash.hpp"

namespace judge {
namespace {

constexpr std::size_t archive_piece = 1 << 16;
constexpr std::size_t longest_archive_path = 1024;

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive*)>;

// libarchive converts names to the thread's locale, and loses those that do not fit it.
class Utf8Locale {
 public:
  Utf8Locale() {
    static const auto utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    earlier_ = ::uselocale(utf8);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { ::uselocale(earlier_); }

 private:
  locale_t earlier_;
};

std::string archive_error(archive* handle) {
  const char* message = ::archive_error_string(handle);
  return message != nullptr ? std::string(trim(message)) : "no cause given";
}

class ArchiveReader {
 public:
  ArchiveReader(const File& file, std::string name, ArchiveBudget& budget)
      : file_(file.reopened()), name_(std::move(name)), budget_(budget) {
    // Each by name: the rest would bring in libxml2. Read as a stream, a zip that was cut short
    // could pass for a whole one.
    for (const auto support :
         {::archive_read_support_format_zip_seekable, ::archive_read_support_format_tar,
          ::archive_read_support_format_7zip, ::archive_read_support_format_rar,
          ::archive_read_support_format_rar5, ::archive_read_support_filter_gzip,
          ::archive_read_support_filter_bzip2, ::archive_read_support_filter_xz,
          ::archive_read_support_filter_zstd}) {
      support(handle_.get());
    }
    if (::archive_read_open_fd(handle_.get(), file_.descriptor(), archive_piece) != ARCHIVE_OK) {
      refuse("it is damaged, cut short, or not a zip, tar, 7z or rar archive");
    }
  }

  /// The next file's path.
  std::optional<std::string> next_file() {
    while (true) {
      archive_entry* entry = nullptr;
      const int status = ::archive_read_next_header(handle_.get(), &entry);
      if (status == ARCHIVE_EOF) return std::nullopt;
      if (status < ARCHIVE_WARN) refuse_as_unreadable();
      if (++budget_.entries > budget_.most_entries) {
        refuse(std::format("it has more than the limit of {} entries", budget_.most_entries));
      }
      std::string path = checked_path(entry);
      if (::archive_entry_filetype(entry) != AE_IFDIR) return path;
    }
  }

  std::string_view next_piece() {
    const la_ssize_t size = ::archive_read_data(handle_.get(), piece_.data(), piece_.size());
    if (size < 0) refuse_as_unreadable();
    if ((budget_.bytes += Bytes{size}) > budget_.most_bytes) {
      refuse("it expands past the limit of " + describe(budget_.most_bytes));
    }
    return {piece_.data(), static_cast<std::size_t>(size)};
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw BadInput("cannot unpack " + name_ + ": " + cause);
  }

  [[noreturn]] void refuse_as_unreadable() const {
    const std::string error = archive_error(handle_.get());
    refuse(::archive_read_has_encrypted_entries(handle_.get()) > 0 ||
                   lower_case(error).contains("encrypt")
               ? "it is encrypted; pack it again without a password"
               : "it is damaged (" + error + ")");
  }

  std::string checked_path(archive_entry* entry) {
    const char* stored = ::archive_entry_pathname(entry);
    if (stored == nullptr) refuse_as_unreadable();
    if (std::strlen(stored) > longest_archive_path) {
      refuse(std::format("a path in it is longer than {} bytes", longest_archive_path));
    }
    const std::string quoted = "`" + printable(stored) + "`";
    Words parts = split(stored, '/');
    if (stored[0] == '/' || has(parts, "..")) refuse(quoted + " leads out of its folder");
    std::erase_if(parts, [](const std::string& part) { return part.empty() || part == "."; });
    std::string path = join(parts, "/");

    const auto type = ::archive_entry_filetype(entry);
    if (type == AE_IFDIR) return path;
    if (type != AE_IFREG || ::archive_entry_hardlink(entry) != nullptr || path.empty()) {
      refuse(quoted + " is a link or a device, not an ordinary file");
    }
    if (!paths_.insert(path).second) refuse(quoted + " is in it twice");
    return path;
  }

  const Utf8Locale locale_;
  const File file_;
  const ArchiveHandle handle_{::archive_read_new(), ::archive_read_free};
  const std::string name_;
  ArchiveBudget& budget_;
  std::set<std::string> paths_;
  std::string piece_ = std::string(archive_piece, '\0');
};

void unpack_file(const fs::path& folder, const std::string& path, const NextPiece& next) {
  std::error_code error;
  fs::create_directories((folder / path).parent_path(), error);
  const File file(::open((folder / path).c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  if (!file && (errno == EEXIST || errno == ENOTDIR || errno == ENAMETOOLONG)) {
    throw BadInput(std::format("cannot unpack `{}`: {}", printable(path), std::strerror(errno)));
  }
  sandbox::check(file.descriptor(), "unpack " + path);
  for (std::string_view piece = next(); !piece.empty(); piece = next()) file.write(piece);
}

}  // namespace

bool is_archive_name(std::string_view name) {
  static const Words endings = {".zip",    ".7z",      ".rar",    ".tar",     ".tgz",
                                ".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst", ".txz"};
  return std::ranges::any_of(
      endings, [lower = lower_case(name)](auto& ending) { return lower.ends_with(ending); });
}

void read_archive(const File& archive, const std::string& name, ArchiveBudget& budget,
                  const VisitFile& visit) {
  ArchiveReader reader(archive, name, budget);
  while (const std::optional<std::string> path = reader.next_file()) {
    bool ended = false;
    const NextPiece next = [&] {
      const std::string_view piece = ended ? "" : reader.next_piece();
      ended = piece.empty();
      return piece;
    };
    visit(*path, next);
    // What is passed over is checked and counted too.
    while (!ended) next();
  }
}

void unpack_archive(const fs::path& archive, const fs::path& folder, ArchiveBudget budget) {
  const File file = open_given(archive);
  const fs::path draft = folder.parent_path() / (".draft-" + random_secret());
  fs::create_directories(draft);
  std::error_code error;
  try {
    fs::permissions(draft, fs::perms::owner_all);
    read_archive(file, archive, budget, [&](const std::string& path, const NextPiece& next) {
      unpack_file(draft, path, next);
    });
    fs::rename(draft, folder);
  } catch (const std::exception& failure) {
    fs::remove_all(draft, error);
    const auto* refusal = dynamic_cast<const fs::filesystem_error*>(&failure);
    if (refusal == nullptr || refusal->code() != std::errc::directory_not_empty) throw;
  }
}

void write_zip(const File& out, const std::function<void(const AddFile& add)>& fill) {
  const Utf8Locale locale;
  const ArchiveHandle zip(::archive_write_new(), ::archive_write_free);
  const auto require = [&](la_ssize_t status) {
    if (status < 0) throw std::runtime_error("cannot write a zip: " + archive_error(zip.get()));
  };
  require(::archive_write_set_format_zip(zip.get()));
  require(::archive_write_set_bytes_in_last_block(zip.get(), 1));
  require(::archive_write_open_fd(zip.get(), out.descriptor()));
  fill([&](const std::string& path, const File& content) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(::archive_entry_new(),
                                                                         ::archive_entry_free);
    const Bytes size = content.size();
    ::archive_entry_set_pathname(entry.get(), path.c_str());
    ::archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    ::archive_entry_set_size(entry.get(), size.count);
    ::archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
    require(::archive_write_header(zip.get(), entry.get()));
    for (std::int64_t at = 0; at < size.count; at += archive_piece) {
      const std::string piece = content.read(at, Bytes{archive_piece});
      require(::archive_write_data(zip.get(), piece.data(), piece.size()));
    }
  });
  require(::archive_write_close(zip.get()));
}

}  // namespace judge
