#include "judge/base/files.hpp"

#include <glob.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstring>
#include <format>

#include "judge/base/encoding.hpp"
#include "judge/base/errors.hpp"
#include "judge/base/interrupt.hpp"

namespace judge {

using sandbox::check;

File open_given(const fs::path& path) {
  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  File file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  struct stat status{};
  const bool opened = file && ::fstat(file.descriptor(), &status) == 0;
  if (opened && S_ISREG(status.st_mode)) return file;
  const char* reason = opened ? "it is not an ordinary file" : std::strerror(errno);
  throw BadInput(std::format("cannot read {}: {}", path.string(), reason));
}

std::string read_bytes(const fs::path& path, Bytes most) {
  const File file = open_given(path);
  if (const Bytes size = file.size(); size > most) {
    throw BadInput(std::format("cannot read {}: it is {}, and the limit is {}", path.string(),
                               describe(size), describe(most)));
  }
  return file.read(0, most);
}

std::string read_text(const fs::path& path, Bytes most) {
  std::optional<std::string> text = decode_text(read_bytes(path, most));
  if (!text) throw BadInput(path.string() + " is a binary file, not text");
  return std::move(*text);
}

std::string stamp_of(const fs::path& path) {
  struct stat file{};
  ::stat(path.c_str(), &file);
  return std::format("{} {} {}.{}", path.string(), file.st_size, file.st_mtim.tv_sec,
                     file.st_mtim.tv_nsec);
}

Words expand_patterns(const Words& patterns) {
  Words paths;
  for (const std::string& pattern : patterns) {
    glob_t found{};
    if (::glob(pattern.c_str(), 0, nullptr, &found) == 0) {
      paths.insert(paths.end(), found.gl_pathv, found.gl_pathv + found.gl_pathc);
    }
    ::globfree(&found);
  }
  return paths;
}

void write_file(const fs::path& path, const File& content, mode_t mode, Durability durability) {
  const Uninterrupted until_renamed;
  const std::string step = "write " + path.string();
  std::string draft = path.parent_path() / ".draft-XXXXXX";
  const File file(check(::mkostemp(draft.data(), O_CLOEXEC), step));
  try {
    file.write(content);
    check(::fchmod(file.descriptor(), mode), step);
    if (durability == Durability::synced) check(::fdatasync(file.descriptor()), step);
    check(::rename(draft.c_str(), path.c_str()), step);
  } catch (const std::system_error& error) {
    ::unlink(draft.c_str());
    throw std::system_error(error.code(), "cannot " + step);
  }
}

void write_file(const fs::path& path, std::string_view content) {
  write_file(path, File::in_memory(content));
}

void make_private_folder(const fs::path& path, std::string_view variable) {
  std::error_code error;
  fs::create_directories(path, error);
  if (!error && ::access(path.c_str(), W_OK | X_OK) < 0)
    error.assign(errno, std::generic_category());
  if (error) {
    throw BadInput(std::format("cannot write to {}: {}. Set {} to a folder that you can write to",
                               path.string(), error.message(), variable));
  }
  // A folder that is in use for other things keeps its mode; what we put in it is private anyway.
  if (fs::is_empty(path, error)) fs::permissions(path, fs::perms::owner_all, error);
}

FileLock::FileLock(const fs::path& path) : file_(File::open(path, O_RDWR | O_CREAT, 0600)) {
  check(TEMP_FAILURE_RETRY(::flock(file_.descriptor(), LOCK_EX)), "lock a file");
}

}  // namespace judge
