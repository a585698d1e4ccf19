#pragma once

#include <iconv.h>

#include <stdexcept>
#include <string>

namespace judge::testing {

/// `text` as an editor would save it in `encoding`, which must have all its characters.
inline std::string saved_as(const std::string& encoding, std::string text) {
  std::string bytes(text.size() * 4, '\0');
  char* in = text.data();
  char* out = bytes.data();
  std::size_t in_left = text.size();
  std::size_t out_left = bytes.size();
  iconv_t converter = ::iconv_open(encoding.c_str(), "UTF-8");
  ::iconv(converter, &in, &in_left, &out, &out_left);
  ::iconv_close(converter);
  if (in_left != 0) throw std::runtime_error("cannot save as " + encoding + ": " + text);
  bytes.resize(bytes.size() - out_left);
  return bytes;
}

}  // namespace judge::testing
