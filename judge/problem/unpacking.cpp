#include "judge/problem/unpacking.hpp"

#include <mutex>

#include "judge/base/archive.hpp"
#include "judge/base/hash.hpp"
#include "judge/problem/package_files.hpp"

namespace judge {
namespace {

constexpr Bytes largest_unpacked = gib(8);

std::mutex unpacking_mutex;
fs::path unpacking_cache;

}  // namespace

void unpack_problems_in(const fs::path& cache) {
  const std::lock_guard lock(unpacking_mutex);
  unpacking_cache = cache;
}

bool is_problem_archive(const fs::path& path) {
  std::error_code error;
  return (is_archive_name(path.filename().string()) || path.extension() == ".kpp") &&
         fs::is_regular_file(path, error);
}

std::string stem_of_archive(const fs::path& archive) {
  const fs::path stem = archive.stem();
  return lower_case(stem.extension().string()) == ".tar" ? stem.stem() : stem;
}

fs::path unpacked(const fs::path& archive) {
  const std::lock_guard lock(unpacking_mutex);
  if (unpacking_cache.empty()) throw std::logic_error("no folder is set for unpacking problems");
  const fs::path versions = unpacking_cache / "packages" / hash_of({archive});
  const fs::path folder = versions / hash_of({stamp_of(archive)});
  if (!fs::exists(folder)) {
    make_private_folder(unpacking_cache, "JUDGE_CACHE");
    make_private_folder(unpacking_cache / "packages", "JUDGE_CACHE");
    const FileLock one_unpacker(versions.string() + ".lock");
    if (!fs::exists(folder)) {
      fs::remove_all(versions);
      unpack_archive(archive, folder, {largest_unpacked, most_package_files});
    }
  }
  return fs::canonical(folder);
}

}  // namespace judge
