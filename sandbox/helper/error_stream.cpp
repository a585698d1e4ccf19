#include "sandbox/helper/error_stream.hpp"

#include <unistd.h>

#include <algorithm>

namespace sandbox::helper {
namespace {

constexpr std::size_t head_size = 60 << 10;
constexpr std::size_t tail_size = 4 << 10;

}  // namespace

ErrorStream::ErrorStream() {
  int ends[2];
  check(::pipe2(ends, O_CLOEXEC), "make a pipe");
  reading_end_ = File(ends[0]);
  writing_end_ = File(ends[1]);
  check(::fcntl(ends[0], F_SETFL, O_NONBLOCK), "set up a pipe");
}

bool ErrorStream::drain() {
  char block[16 << 10];
  const ssize_t size = ::read(reading_end_.descriptor(), block, sizeof block);
  if (size <= 0) return false;
  const std::string_view text(block, size);
  const std::size_t for_head = std::min(text.size(), head_size - head_.size());
  head_ += text.substr(0, for_head);
  tail_ += text.substr(for_head);
  if (tail_.size() > tail_size) {
    tail_.erase(0, tail_.size() - tail_size);
    cut_ = true;
  }
  return true;
}

std::string ErrorStream::finish() {
  while (drain()) {
  }
  return head_ + (cut_ ? "\n[... cut ...]\n" : "") + tail_;
}

}  // namespace sandbox::helper
