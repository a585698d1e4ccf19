#include "sandbox/helper/leased_folder.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

namespace sandbox::helper {
namespace {

constexpr const char* prefix = "judge-slot-";

void remove_folder(const std::string& path) {
  // A cgroup goes with rmdir alone: its files cannot be unlinked.
  std::error_code ignored;
  if (::rmdir(path.c_str()) < 0 && errno == ENOTEMPTY) std::filesystem::remove_all(path, ignored);
}

}  // namespace

LeasedFolder::LeasedFolder(std::string parent) : parent_(std::move(parent)) {
  // A sweeper can take the folder in the moment before it is locked.
  do {
    path_ = parent_ + "/" + prefix + "XXXXXX";
    if (::mkdtemp(path_.data()) == nullptr) check(-1, "make a folder in " + parent_);
    lock_ = File(::open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    if (lock_ || errno != ENOENT) check(::flock(lock_.descriptor(), LOCK_EX), "lock " + path_);
  } while (::access(path_.c_str(), F_OK) < 0);
}

LeasedFolder::~LeasedFolder() { remove_folder(path_); }

void LeasedFolder::sweep_abandoned() const {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(parent_, ignored)) {
    if (!entry.path().filename().string().starts_with(prefix)) continue;
    const File folder(::open(entry.path().c_str(), O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
    struct stat status{};
    if (::fstat(folder.descriptor(), &status) == 0 && status.st_uid == ::geteuid() &&
        ::flock(folder.descriptor(), LOCK_EX | LOCK_NB) == 0) {
      remove_folder(entry.path());
    }
  }
}

}  // namespace sandbox::helper
