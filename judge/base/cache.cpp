#include "judge/base/cache.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <vector>

namespace judge {
namespace {

struct ShelfPlan {
  const char* name;
  Bytes cap;
};

constexpr ShelfPlan plans[] = {
    {"tests", gib(4)}, {"notes", mib(512)}, {"programs", gib(1)}, {"headers", gib(2)}};

const ShelfPlan& plan_of(Shelf shelf) { return plans[static_cast<int>(shelf)]; }

// Without namespaces a program can ask whether a path exists. A secret in every name stops it from
// asking whether a guessed answer is in the cache.
std::string read_or_make_salt(const fs::path& folder) {
  const fs::path path = folder / "salt";
  if (!fs::exists(path)) {
    const FileLock lock(folder / "salt.lock");
    if (!fs::exists(path)) write_file(path, File::in_memory(random_secret()), 0600);
  }
  return File::open(path).read_all();
}

std::string pack(const Words& values) {
  std::string packed;
  for (const std::string& value : values)
    packed.append(std::to_string(value.size()) + ":").append(value);
  return hash_of_bytes(packed) + packed;
}

std::optional<Words> unpack(std::string_view packed) {
  const std::string_view checksum = packed.substr(0, 32);
  packed.remove_prefix(checksum.size());
  if (checksum != hash_of_bytes(packed)) return std::nullopt;
  Words values;
  while (!packed.empty()) {
    const std::size_t colon = packed.find(':');
    values.emplace_back(packed.substr(colon + 1, parse_integer(packed.substr(0, colon)).value()));
    packed.remove_prefix(colon + 1 + values.back().size());
  }
  return values;
}

}  // namespace

Cache::Cache(fs::path folder) : folder_(std::move(folder)) {
  make_private_folder(folder_, "JUDGE_CACHE");
  for (const ShelfPlan& plan : plans) ::mkdir((folder_ / plan.name).c_str(), 0700);
  salt_ = read_or_make_salt(folder_);
}

fs::path Cache::path_of(Shelf shelf, const Hash& key) const {
  return folder_ / plan_of(shelf).name / hash_of({salt_, key});
}

bool Cache::has_file(Shelf shelf, const Hash& key) const { return fs::exists(path_of(shelf, key)); }

File Cache::find_file(Shelf shelf, const Hash& key) const {
  return File(::open(path_of(shelf, key).c_str(), O_RDONLY | O_CLOEXEC));
}

void Cache::put_file(Shelf shelf, const Hash& key, const File& content) const {
  put(shelf, key, content, Durability::synced);
}

std::optional<Words> Cache::recall(Shelf shelf, const Hash& key) const {
  const File file = find_file(shelf, key);
  return file ? unpack(file.read_all()) : std::nullopt;
}

void Cache::remember(Shelf shelf, const Hash& key, const Words& values) const {
  put(shelf, key, File::in_memory(pack(values)), Durability::unsynced);
}

void Cache::forget(Shelf shelf, const Hash& key) const { fs::remove(path_of(shelf, key)); }

void Cache::put(Shelf shelf, const Hash& key, const File& content, Durability durability) const {
  // Trimming reads the whole shelf, so it is done by lot: about once for each twentieth of the cap
  // that is written.
  const Bytes cap = plan_of(shelf).cap;
  const auto lot = static_cast<std::int64_t>(derive_number(salt_, {key}) % (cap.count / 20));
  if (Bytes{lot} < content.size() + kib(4)) trim(shelf, cap);
  // Readable by all, since a program that runs as another user reopens its input as /dev/stdin.
  // The shelf itself is closed.
  write_file(path_of(shelf, key), content, 0444, durability);
}

void Cache::trim(Shelf shelf, Bytes cap) const {
  struct Entry {
    std::pair<time_t, long> last_used;
    Bytes size;
    fs::path path;
  };
  std::vector<Entry> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / plan_of(shelf).name)) {
    struct stat file{};
    if (::stat(entry.path().c_str(), &file) < 0) continue;
    entries.push_back({{file.st_atim.tv_sec, file.st_atim.tv_nsec}, {file.st_blocks * 512}, entry});
  }
  std::ranges::sort(entries, [](auto& a, auto& b) { return a.last_used > b.last_used; });
  Bytes total;
  for (const Entry& entry : entries) {
    if ((total += entry.size) > cap) ::unlink(entry.path.c_str());
  }
}

}  // namespace judge
