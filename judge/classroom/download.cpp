#include "judge/classroom/download.hpp"

#include <algorithm>
#include <set>

#include "judge/base/archive.hpp"
#include "judge/base/encoding.hpp"
#include "judge/toolchain/source.hpp"

namespace judge {
namespace {

constexpr ArchiveBudget download_budget{gib(8), 200'000};
constexpr ArchiveBudget nested_budget{mib(256), 20'000};
constexpr int deepest_nesting = 3;
// Source is held in memory.
constexpr Bytes most_download_source = mib(256);
constexpr Bytes most_nested_source = mib(32);

bool is_junk_folder(const std::string& name) {
  static const Words names = {"__macosx", "__pycache__",   "cmakefiles", "node_modules",
                              "venv",     "site-packages", "x64"};
  return name.starts_with('.') || has(names, lower_case(name)) ||
         name.starts_with("cmake-build-") || name.ends_with(".dSYM") ||
         name.ends_with(".xcodeproj");
}

bool is_junk_file(const std::string& name) {
  static const Words extensions = {".exe", ".o",   ".obj", ".out", ".class",   ".pyc",
                                   ".pdb", ".ilk", ".sln", ".cbp", ".vcxproj", ".iml"};
  const std::string lower = lower_case(name);
  return name.starts_with('.') || lower == "thumbs.db" || lower == "desktop.ini" ||
         name.starts_with("tempCodeRunnerFile.") ||
         has(extensions, fs::path(lower).extension().string());
}

// The part of `path` that is passed over, or "".
std::string junk_in(const std::string& path) {
  std::size_t start = 0;
  for (std::size_t end = 0; (end = path.find('/', start)) != std::string::npos; start = end + 1) {
    if (is_junk_folder(path.substr(start, end - start))) return path.substr(0, end + 1);
  }
  return is_junk_file(path.substr(start)) ? path : "";
}

// Stops soon after `most`.
std::string gather(const NextPiece& next, Bytes most) {
  std::string bytes;
  while (std::ssize(bytes) <= most.count) {
    const std::string_view piece = next();
    if (piece.empty()) break;
    bytes += piece;
  }
  return bytes;
}

// A zip does not say which code page its names are in, and one name is too short to tell by.
void decode_paths(std::vector<Entry>& entries) {
  std::set<std::string> foreign;
  for (const Entry& entry : entries) {
    if (valid_utf8(entry.path) == entry.path) continue;
    for (const std::string& part : split(entry.path, '/')) {
      if (valid_utf8(part) != part) foreign.insert(part);
    }
  }
  if (foreign.empty()) return;
  const Words raw(foreign.begin(), foreign.end());
  const std::string text = decode_text(join(raw, "/")).value_or("");
  const Words decoded = split(text, '/');
  // Names that cannot be read must still differ.
  const bool readable = decoded.size() == raw.size() && !text.contains("\ufffd");
  for (Entry& entry : entries) {
    Words parts = split(entry.path, '/');
    for (std::string& part : parts) {
      const auto found = std::ranges::lower_bound(raw, part);
      if (found == raw.end() || *found != part) continue;
      part = readable ? decoded[found - raw.begin()] : printable(part);
    }
    entry.path = join(parts, "/");
  }
}

// The entries of one folder or archive.
class Collector {
 public:
  Collector(const Languages& languages, ArchiveBudget& budget, Bytes most_source, int depth = 0)
      : languages_(languages), budget_(budget), most_source_(most_source), depth_(depth) {}

  void add_archive(const File& archive, const std::string& name) {
    read_archive(archive, name, budget_, [&](auto& path, auto& next) { add_file(path, next); });
  }

  void add_folder(const fs::path& folder) {
    for (fs::recursive_directory_iterator item(folder), end; item != end; ++item) {
      const std::string path = item->path().lexically_relative(folder);
      if (item->is_symlink()) {
        add({.path = path,
             .kind = Entry::Kind::other,
             .reason = "a link, which could lead to others' work"});
      } else if (!item->is_directory()) {
        add_from_disk(path, item->path());
      } else if (is_junk_folder(item->path().filename())) {
        add_file(path + "/", {});
        item.disable_recursion_pending();
      } else if (fs::is_empty(item->path())) {
        add({.path = path + "/", .kind = Entry::Kind::other, .reason = "an empty folder"});
      }
    }
  }

  std::vector<Entry> finish() {
    decode_paths(entries_);
    std::ranges::sort(entries_, [](auto& a, auto& b) { return a.path < b.path; });
    return std::move(entries_);
  }

 private:
  void add(Entry entry) {
    if ((source_ += Bytes{std::ssize(entry.bytes)}) > most_source_) {
      throw BadInput("there is more source than the limit of " + describe(most_source_));
    }
    if (entries_.size() >= budget_.most_entries) {
      throw BadInput("there are more than the limit of " + count_of(budget_.most_entries, "file"));
    }
    entries_.push_back(std::move(entry));
  }

  void add_from_disk(const std::string& path, const fs::path& place) {
    File file;
    try {
      file = open_given(place);
    } catch (const BadInput& error) {
      return add({.path = path, .kind = Entry::Kind::unreadable, .reason = error.what()});
    }
    std::string piece;
    std::int64_t at = 0;
    add_file(path, [&]() -> std::string_view {
      piece = file.read(at, kib(64));
      at += std::ssize(piece);
      return piece;
    });
  }

  void add_file(const std::string& path, const NextPiece& next) {
    if (const std::string junk = junk_in(path); !junk.empty()) {
      if (!junk_.insert(junk).second) return;
      return add({.path = junk,
                  .kind = Entry::Kind::junk,
                  .reason = "left by a system, an editor or a compiler"});
    }
    if (is_archive_name(path)) return add_nested(path, next);
    if (std::ranges::any_of(languages_.all(), [&](const Language& known) {
          return known.compiles(path) || known.has_header(path);
        })) {
      return add(source_entry(path, gather(next, largest_source)));
    }
    const bool may_be_receipt = path.contains("_attempt_") && path.ends_with(".txt");
    add({.path = path,
         .kind = Entry::Kind::other,
         .bytes = may_be_receipt ? gather(next, Bytes{}).substr(0, 1024) : "",
         .reason = "not source code in a known language"});
  }

  static Entry source_entry(const std::string& path, std::string bytes) {
    const auto unreadable = [&](std::string reason) {
      return Entry{.path = path, .kind = Entry::Kind::unreadable, .reason = std::move(reason)};
    };
    if (std::ssize(bytes) > largest_source.count) {
      return unreadable("it is larger than the limit of " + describe(largest_source));
    }
    const std::optional<std::string> text = decode_text(bytes);
    if (!text) return unreadable("it is a binary file, not source code");
    return {.path = path,
            .kind = Entry::Kind::source,
            .bytes = std::move(bytes),
            .reason = "no program uses it"};
  }

  void add_nested(const std::string& path, const NextPiece& next) {
    const File archive = File::in_memory();
    for (std::string_view piece = next();
         !piece.empty() && archive.size() <= nested_budget.most_bytes; piece = next()) {
      archive.write(piece);
    }
    // What is nested further draws on the same budget.
    ArchiveBudget own = nested_budget;
    Collector nested(languages_, depth_ == 0 ? own : budget_, most_nested_source, depth_ + 1);
    std::vector<Entry> found;
    try {
      if (depth_ == deepest_nesting) throw BadInput("archives are nested too deeply");
      if (archive.size() > own.most_bytes) {
        throw BadInput("it is larger than the limit of " + describe(own.most_bytes));
      }
      nested.add_archive(archive, "it");
      found = nested.finish();
      if (found.empty()) throw BadInput("it is an empty archive");
    } catch (const BadInput& error) {
      add({.path = path, .kind = Entry::Kind::unreadable, .reason = error.what()});
    }
    if ((budget_.bytes += own.bytes) > budget_.most_bytes) {
      throw BadInput("the archives expand past the limit of " + describe(budget_.most_bytes));
    }
    for (Entry& entry : found) {
      entry.path.insert(0, path + "/");
      add(std::move(entry));
    }
  }

  const Languages& languages_;
  ArchiveBudget& budget_;
  const Bytes most_source_;
  const int depth_;
  Bytes source_;
  std::set<std::string> junk_;
  std::vector<Entry> entries_;
};

}  // namespace

std::vector<Entry> read_download(const fs::path& path, const Languages& languages) {
  std::error_code error;
  if (!fs::is_directory(path, error)) return read_download(open_given(path), path, languages);
  ArchiveBudget budget = download_budget;
  Collector collector(languages, budget, most_download_source);
  try {
    collector.add_folder(path);
  } catch (const fs::filesystem_error& failure) {
    throw BadInput("cannot read all of " + path.string() + ": " + failure.code().message());
  }
  return collector.finish();
}

std::vector<Entry> read_download(const File& archive, const std::string& name,
                                 const Languages& languages) {
  ArchiveBudget budget = download_budget;
  Collector collector(languages, budget, most_download_source);
  collector.add_archive(archive, name);
  return collector.finish();
}

}  // namespace judge
