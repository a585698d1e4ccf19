#include "tests/support/places.hpp"

#include <cstdlib>

namespace judge::testing {

fs::path source_folder() { return JUDGE_SOURCE; }
fs::path build_folder() { return JUDGE_BUILD; }
fs::path shared_cache() { return build_folder() / "test-cache"; }

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  std::string name = parent / "judge-test-XXXXXX";
  sandbox::check(::mkdtemp(name.data()) != nullptr ? 0 : -1, "make a temporary folder");
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path TemporaryFolder::write(const fs::path& name, std::string_view content) const {
  fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  write_file(file, File::in_memory(content), 0644, Durability::unsynced);
  return file;
}

std::string content_of(const fs::path& file) { return File::open(file).read_all(); }

}  // namespace judge::testing
