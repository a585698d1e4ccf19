#include "sandbox/file.hpp"

#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>

namespace sandbox {

File::Descriptor::~Descriptor() { ::close(number); }

File::File(int descriptor) {
  if (descriptor >= 0) descriptor_ = std::make_shared<const Descriptor>(descriptor);
}

File File::open(const std::string& path, int flags, mode_t mode) {
  const std::string step = "open " + path;
  return File(check(::open(path.c_str(), flags | O_CLOEXEC, mode), step));
}

File File::in_memory() {
  return File(check(::memfd_create("file", MFD_CLOEXEC | MFD_ALLOW_SEALING), "make a memory file"));
}

File File::in_memory(std::string_view content) {
  File file = in_memory();
  file.write(content);
  file.seal();
  return file;
}

Bytes File::size() const {
  struct stat status{};
  check(::fstat(descriptor(), &status), "measure a file");
  return {status.st_size};
}

std::size_t File::read_at(std::int64_t offset, char* buffer, std::size_t size) const {
  std::size_t done = 0;
  while (done < size) {
    const auto at = static_cast<off_t>(offset + done);
    const ssize_t count = check(::pread(descriptor(), buffer + done, size - done, at), "read");
    if (count == 0) break;
    done += count;
  }
  return done;
}

std::string File::read(std::int64_t offset, Bytes most) const {
  std::string content(std::clamp<std::int64_t>(size().count - offset, 0, most.count), '\0');
  content.resize(read_at(offset, content.data(), content.size()));
  return content;
}

std::string File::read_all() const { return read(0, size()); }

void File::write(std::string_view content) const {
  while (!content.empty()) {
    content.remove_prefix(check(::write(descriptor(), content.data(), content.size()), "write"));
  }
}

void File::write(const File& source) const {
  off_t offset = 0;
  while (check(::sendfile(descriptor(), source.descriptor(), &offset, 1 << 30), "write") > 0) {
  }
}

void File::seal() const {
  check(::fcntl(descriptor(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK),
        "seal a memory file");
}

File File::sealed_copy() const {
  File copy = in_memory();
  copy.write(*this);
  copy.seal();
  return copy;
}

File File::reopened() const { return open("/proc/self/fd/" + std::to_string(descriptor())); }

std::optional<std::string> read_kernel_file(const std::string& path) {
  const File file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  char block[4096];
  while (true) {
    const ssize_t count = ::read(file.descriptor(), block, sizeof block);
    if (count < 0) return std::nullopt;
    if (count == 0) return text;
    text.append(block, count);
  }
}

std::optional<std::int64_t> number_after(std::string_view text, std::string_view label) {
  const std::size_t at = text.find(label);
  if (at == std::string_view::npos) return std::nullopt;
  text.remove_prefix(std::min(text.find_first_not_of(" \t", at + label.size()), text.size()));
  std::int64_t value = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc()) return {};
  return value;
}

}  // namespace sandbox
