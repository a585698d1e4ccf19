#include "judge/queue/depot.hpp"

#include <sys/time.h>

#include "judge/problem/spec.hpp"
#include "judge/testset/test_set.hpp"

namespace judge {
namespace {

constexpr std::chrono::days longest_unused{1};

// Where the service's `path` is, in a copy of its files under `root`.
fs::path path_under(const fs::path& root, const fs::path& path) {
  if (!path.is_absolute() || path != path.lexically_normal()) {
    throw std::runtime_error("a problem cannot have the path " + path.string());
  }
  return root / path.relative_path();
}

class Depot {
 public:
  Depot(const Cache& cache, const Fetch& fetch) : cache_(cache), fetch_(fetch) {
    make_private_folder(folder_, "JUDGE_CACHE");
    folder_ = fs::canonical(folder_);
  }

  File obtain(const Hash& hash) const {
    if (File kept = cache_.find_file(Shelf::tests, hash)) return kept;
    const FileLock one_fetcher(folder_ / ("fetch-" + hash_of({hash}).substr(0, 1) + ".lock"));
    if (File kept = cache_.find_file(Shelf::tests, hash)) return kept;
    File file = fetch_(hash);
    if (hash_of_file(file) != hash) throw Outdated("a file of the problem does not have its hash");
    cache_.put_file(Shelf::tests, hash, file);
    return file;
  }

  // The root of a copy of the files. Like any entry of the cache, it is whole or absent.
  fs::path lay_out(const std::vector<Manifest::Entry>& entries) const {
    const Hash name = hash_of_bytes(encode(Manifest{.entries = entries}));
    fs::path root = folder_ / name;
    if (::utimes(root.c_str(), nullptr) == 0) return root;
    const FileLock one_builder(folder_ / ("lay-" + name.substr(0, 1) + ".lock"));
    if (fs::exists(root)) return root;
    const fs::path draft = folder_ / (name + ".draft");
    fs::remove_all(draft);
    fill(draft, root, entries);
    fs::rename(draft, root);
    remove_unused();
    return root;
  }

 private:
  void fill(const fs::path& draft, const fs::path& root,
            const std::vector<Manifest::Entry>& entries) const {
    using enum Manifest::Entry::Kind;
    for (const auto& [kind, path, content] : entries) {
      const fs::path place = path_under(draft, path);
      fs::create_directories(kind == folder ? place : place.parent_path());
      if (kind == file) write_file(place, obtain(content));
    }
    // Last, so that nothing is written through one.
    for (const auto& [kind, path, content] : entries) {
      if (kind == link) fs::create_symlink(path_under(root, content), path_under(draft, path));
    }
  }

  void remove_unused() const {
    for (const fs::directory_entry& old : fs::directory_iterator(folder_)) {
      std::error_code gone;
      if (!old.is_directory(gone) ||
          fs::file_time_type::clock::now() - old.last_write_time(gone) < longest_unused) {
        continue;
      }
      // Renamed first, so that half of one is never found.
      const fs::path doomed = folder_ / random_secret();
      fs::rename(old, doomed, gone);
      fs::remove_all(doomed, gone);
    }
  }

  const Cache& cache_;
  const Fetch& fetch_;
  fs::path folder_ = cache_.folder() / "shipped";
};

}  // namespace

Findings fulfil(const Order& order, Toolchain& toolchain, const Fetch& fetch,
                const OnTest& on_test) {
  const Depot depot(toolchain.cache(), fetch);
  const auto manifest = decode<Manifest>(depot.obtain(order.manifest).read_all());
  const fs::path root = depot.lay_out(manifest.entries);
  Problem problem = read_problem(path_under(root, manifest.start));
  problem.slug = manifest.slug;
  problem.limits.time = manifest.time_limit;
  Workshop workshop(std::move(problem), path_under(root, manifest.library), toolchain);
  if (!manifest.tests.empty()) {
    adopt_tests(workshop, order.task.secret, manifest.tests,
                [&](const Hash& hash) { depot.obtain(hash); });
  }
  Findings findings = perform(order.task, workshop, on_test);
  // A fault names the setter's file, and not the copy of it.
  if (findings.result)
    findings.result->fault = replace_all(findings.result->fault, root.string(), "");
  return findings;
}

}  // namespace judge
