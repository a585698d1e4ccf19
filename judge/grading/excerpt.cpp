#include "judge/grading/excerpt.hpp"

#include <algorithm>

namespace judge {
namespace {

constexpr Bytes most_before_mark = {600};
constexpr Bytes most_in_all = kib(2);
constexpr int lines_before_mark = 10;
constexpr int lines_in_all = 30;

std::int64_t line_at(const File& file, std::int64_t offset) {
  std::int64_t line = 1;
  for (std::int64_t done = 0; done < offset; done += kib(64).count) {
    const std::string block = file.read(done, std::min(kib(64), Bytes{offset - done}));
    line += std::ranges::count(block, '\n');
  }
  return line;
}

std::int64_t start_before(const File& file, std::int64_t mark) {
  const std::int64_t earliest = std::max<std::int64_t>(0, mark - most_before_mark.count);
  const std::string before = file.read(earliest, {mark - earliest});
  std::int64_t line_start = earliest;
  int lines = 0;
  for (auto at = std::ssize(before) - 1; at >= 0; --at) {
    if (before[at] != '\n') continue;
    line_start = earliest + at + 1;
    if (++lines > lines_before_mark) return line_start;
  }
  return earliest == 0 ? 0 : line_start;
}

}  // namespace

Excerpt excerpt_of(const File& file, std::int64_t mark) {
  const std::int64_t start = mark > 0 ? start_before(file, mark) : 0;
  std::string bytes = file.read(start, most_in_all);
  int lines = 0;
  const auto last =
      std::ranges::find_if(bytes, [&](char c) { return c == '\n' && ++lines == lines_in_all; });
  if (last != bytes.end()) bytes.erase(last + 1, bytes.end());
  const bool cut_after = start + std::ssize(bytes) < file.size().count;
  return {std::move(bytes), line_at(file, start), mark < 0 ? -1 : mark - start, start > 0,
          cut_after};
}

}  // namespace judge
