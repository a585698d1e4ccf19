#pragma once

#include <fcntl.h>

#include <cerrno>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "sandbox/units.hpp"

namespace sandbox {

/// Passes on a system call's result, or throws an error that names the failed step.
template <typename Result>
Result check(Result result, std::string_view step) {
  if (result >= 0) return result;
  const int error = errno;
  throw std::system_error(error, std::generic_category(), "cannot " + std::string(step));
}

/// An open file. Copies share one descriptor, which the last of them closes. Reading never moves
/// the offset, so threads may read at once.
class File {
 public:
  File() = default;
  /// Takes ownership. A negative descriptor gives an empty File.
  explicit File(int descriptor);

  static File open(const std::string& path, int flags = O_RDONLY, mode_t mode = 0);
  /// An empty file that lives in memory and has no path.
  static File in_memory();
  /// The same, filled and sealed.
  static File in_memory(std::string_view content);

  explicit operator bool() const { return descriptor_ != nullptr; }
  int descriptor() const { return descriptor_ ? descriptor_->number : -1; }

  Bytes size() const;
  /// Fewer than `size` bytes come back only at the end of the file.
  std::size_t read_at(std::int64_t offset, char* buffer, std::size_t size) const;
  std::string read(std::int64_t offset, Bytes most) const;
  std::string read_all() const;

  void write(std::string_view content) const;
  /// Appends the whole of `source`.
  void write(const File& source) const;

  /// Makes a file from in_memory() unchangeable, even for a program that opens it again.
  void seal() const;
  File sealed_copy() const;
  /// Read-only, with an offset of its own: what each run needs of a shared input.
  File reopened() const;

 private:
  struct Descriptor {
    explicit Descriptor(int value) : number(value) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();
    int number;
  };

  std::shared_ptr<const Descriptor> descriptor_;
};

/// The text of a small file under /proc or /sys, or nothing if it has gone.
std::optional<std::string> read_kernel_file(const std::string& path);

/// The number that follows `label` in such a text, as in `VmRSS:  12 kB`.
std::optional<std::int64_t> number_after(std::string_view text, std::string_view label);

}  // namespace sandbox
