#include "sandbox/helper/scratch.hpp"

#include <fnmatch.h>
#include <sys/stat.h>
#include <sys/vfs.h>

#include <algorithm>
#include <climits>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <set>

namespace sandbox::helper {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t most_entries = 1000;

struct Use {
  void add(const struct stat& file) {
    bytes += Bytes{file.st_blocks * 512};
    ++entries;
  }

  Bytes bytes;
  std::uint64_t entries = 0;
};

Use use_of_mount(const std::string& path) {
  struct statfs mount{};
  check(::statfs(path.c_str(), &mount), "measure the scratch space");
  return {{static_cast<std::int64_t>((mount.f_blocks - mount.f_bfree) * mount.f_bsize)},
          mount.f_files - mount.f_ffree - 1};
}

// A write that fails for the host's sake must not become the command's own fault.
void require_free_space(const std::string& path) {
  if (fs::space(path).available < static_cast<std::uintmax_t>(mib(1).count)) {
    throw std::runtime_error("the disk that holds " + path + " is full");
  }
}

// Line by line, since the list can be long, and every later command's memory starts from ours.
std::set<ino_t> deleted_but_mapped(const std::string& process, const std::string& folder) {
  std::set<ino_t> files;
  const std::unique_ptr<FILE, int (*)(FILE*)> maps(std::fopen((process + "/maps").c_str(), "re"),
                                                   std::fclose);
  char text[PATH_MAX];
  while (maps && files.size() <= most_entries && std::fgets(text, sizeof text, maps.get())) {
    const std::string_view line = text;
    ino_t file = 0;
    if (line.ends_with(" (deleted)\n") && line.find(folder) != std::string_view::npos &&
        std::sscanf(text, "%*s %*s %*s %*s %lu", &file) == 1) {
      files.insert(file);
    }
  }
  return files;
}

void add_deleted_files(const std::string& path, pid_t running, Bytes limit, Use& use) {
  const std::string process = "/proc/" + std::to_string(running);
  std::set<ino_t> unmeasured = deleted_but_mapped(process, path);
  std::error_code error;
  struct stat file{};
  struct stat folder{};
  check(::stat(path.c_str(), &folder), "measure the scratch space");
  for (fs::directory_iterator entry(process + "/fd", error), end; entry != end;
       entry.increment(error)) {
    if (::stat(entry->path().c_str(), &file) == 0 && file.st_nlink == 0 &&
        file.st_dev == folder.st_dev) {
      use.add(file);
      unmeasured.erase(file.st_ino);
    }
  }
  // Nothing shows the size of a file that is only mapped, so each takes a share of the limit.
  use.bytes += Bytes{limit.count / 4} * static_cast<std::int64_t>(unmeasured.size());
}

// Files come and go while the command runs, so errors are expected.
Use use_of_folder(const std::string& path, pid_t running, Bytes limit) {
  Use use;
  std::error_code error;
  struct stat file{};
  for (fs::recursive_directory_iterator entry(path, error), end;
       entry != end && use.entries <= most_entries; entry.increment(error)) {
    if (::lstat(entry->path().c_str(), &file) == 0) use.add(file);
  }
  if (running != 0) add_deleted_files(path, running, limit, use);
  return use;
}

fs::path make_room_for(const NamedFile& file) {
  fs::path path = fs::path(file.name).lexically_normal();
  if (path.empty() || path.is_absolute() || *path.begin() == "..") {
    throw std::invalid_argument("a command's file lies outside its folder: " + file.name);
  }
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  return path;
}

}  // namespace

Scratch::Scratch(std::string path, bool own_file_system)
    : path_(std::move(path)), own_file_system_(own_file_system) {
  fs::current_path(path_);
}

void Scratch::fill(const Command& command) const {
  for (const NamedFile& file : command.copies) {
    File::open(make_room_for(file), O_WRONLY | O_CREAT | O_EXCL, 0644).write(file.content);
  }
  for (const NamedFile& file : command.links) {
    fs::create_symlink("/proc/self/fd/" + std::to_string(file.content.descriptor()),
                       make_room_for(file));
  }
}

bool Scratch::exceeds(Bytes limit, pid_t running) const {
  const Use use = own_file_system_ ? use_of_mount(path_) : use_of_folder(path_, running, limit);
  if (use.bytes > limit || use.entries > most_entries) return true;
  if (!own_file_system_) require_free_space(path_);
  return false;
}

std::vector<NamedFile> Scratch::collect(const std::string& pattern) const {
  std::vector<NamedFile> files;
  if (pattern.empty()) return files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(".")) {
    const std::string name = entry.path().lexically_normal();
    if (!fs::is_regular_file(entry.symlink_status())) continue;
    if (::fnmatch(pattern.c_str(), name.c_str(), 0) != 0) continue;
    // A file that the command made unreadable is as good as missing.
    const File content(::open(name.c_str(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC));
    if (content) files.push_back({name, content});
    if (files.size() > most_files) break;
  }
  std::ranges::sort(files, [](auto& a, auto& b) { return a.name < b.name; });
  return files;
}

void Scratch::clear() const {
  for (const fs::directory_entry& entry : fs::directory_iterator(".")) fs::remove_all(entry.path());
}

}  // namespace sandbox::helper
