#include "judge/problem/package_files.hpp"

#include <dirent.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace judge {
namespace {

constexpr int deepest_folder = 12;

bool is_junk(std::string_view name) {
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__" ||
         name == "Thumbs.db" || name == "desktop.ini";
}

void add_files_under(const fs::path& folder, const std::string& prefix, const Package& package,
                     std::vector<PlacedFile>& files) {
  if (std::ranges::count(prefix, '/') > deepest_folder || files.size() > 1000) {
    refuse_package({folder}, "too many files or folders for one program or test");
  }
  const FolderListing listing = list_folder(folder, package);
  for (const std::string& name : listing.files) files.push_back({prefix + name, folder / name});
  for (const std::string& name : listing.folders) {
    add_files_under(folder / name, prefix + name + "/", package, files);
  }
}

}  // namespace

bool FolderListing::has_file(const std::string& name) const {
  return std::ranges::binary_search(files, name);
}

// Not by std::filesystem, whose paths are slow to make by the ten thousand.
FolderListing list_folder(const fs::path& folder, const Package& package,
                          bool (*matters)(const std::string&)) {
  FolderListing listing;
  const std::unique_ptr<DIR, int (*)(DIR*)> stream(::opendir(folder.c_str()), ::closedir);
  if (!stream && errno != ENOENT && errno != ENOTDIR) {
    refuse_package({folder}, std::string("cannot read it: ") + std::strerror(errno));
  }
  if (!stream) return listing;
  package.require_inside(folder);
  while (const dirent* entry = ::readdir(stream.get())) {
    std::string name = entry->d_name;
    if (is_junk(name)) continue;
    bool is_folder = entry->d_type == DT_DIR;
    if (!is_folder && entry->d_type != DT_REG) {
      try {
        package.require_inside(folder / name);
      } catch (const BadSpec&) {
        if (matters == nullptr || matters(name)) throw;
        continue;
      }
      is_folder = fs::is_directory(folder / name);
    }
    (is_folder ? listing.folders : listing.files).push_back(std::move(name));
    if (listing.files.size() + listing.folders.size() > most_package_files) {
      refuse_package({folder}, "more than " + count_of(most_package_files, "file"));
    }
  }
  std::ranges::sort(listing.files);
  std::ranges::sort(listing.folders);
  return listing;
}

std::vector<PlacedFile> files_under(const fs::path& folder, const Package& package) {
  std::vector<PlacedFile> files;
  add_files_under(folder, "", package, files);
  return files;
}

void refuse_package(const Place& place, const std::string& message) {
  throw BadSpec({{place, "spec", message}});
}

}  // namespace judge
