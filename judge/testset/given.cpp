#include "judge/testset/given.hpp"

#include "judge/base/csv.hpp"
#include "judge/problem/problem.hpp"

namespace judge {
namespace {

bool has_carriage_return(const File& file) {
  for (Bytes at; at < file.size(); at += largest_small_file) {
    if (file.read(at.count, largest_small_file).contains("\r")) return true;
  }
  return false;
}

File with_plain_line_ends(const File& file, std::int64_t at) {
  File plain = File::in_memory();
  for (std::string block; !(block = file.read(at, largest_small_file)).empty();) {
    // Its other half may start the next block.
    if (block.size() > 1 && block.ends_with('\r')) block.pop_back();
    at += std::ssize(block);
    plain.write(replace_all(block, "\r\n", "\n"));
  }
  plain.seal();
  return plain;
}

}  // namespace

File read_given(const fs::path& path) {
  File file = open_given(path);
  const std::string start = file.read(0, largest_small_file + Bytes{1});
  const bool is_small = std::ssize(start) <= largest_small_file.count;
  if (start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff")) {
    return File::in_memory(read_text(path, largest_test_file));
  }
  const bool is_text = start.find('\0') == std::string::npos;
  const bool has_mark = start.starts_with(byte_order_mark);
  if (is_text && (has_mark || (is_small ? start.contains("\r") : has_carriage_return(file)))) {
    return with_plain_line_ends(file, has_mark ? std::ssize(byte_order_mark) : 0);
  }
  return is_small ? File::in_memory(start) : file;
}

}  // namespace judge
