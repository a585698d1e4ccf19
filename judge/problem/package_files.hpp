// Listing a package's folders.
#pragma once

#include <string>
#include <vector>

#include "judge/problem/package.hpp"

namespace judge {

/// The most tests of a package, and the most files in one of its folders.
inline constexpr std::size_t most_package_tests = 100'000;
inline constexpr std::size_t most_package_files = 500'000;

/// Names alone, sorted as text, without hidden files and what archivers and file managers leave.
struct FolderListing {
  Words files;
  Words folders;

  bool has_file(const std::string& name) const;
};

/// Empty if there is no such folder. Throws BadSpec if a link in it leaves the package, unless
/// `matters` says that its name does not matter; it is then left out.
FolderListing list_folder(const fs::path& folder, const Package& package,
                          bool (*matters)(const std::string& name) = nullptr);

inline bool never_matters(const std::string& /*name*/) { return false; }

/// At any depth, each with its path from `folder`.
std::vector<PlacedFile> files_under(const fs::path& folder, const Package& package);

/// Throws the BadSpec for what we cannot honour.
[[noreturn]] void refuse_package(const Place& place, const std::string& message);

}  // namespace judge
