#pragma once

#include <cstdio>
#include <memory>
#include <string_view>

namespace kit::testing {

struct CloseStream {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

/// A C stream from which `text` can be read.
inline std::unique_ptr<std::FILE, CloseStream> stream_of(std::string_view text) {
  std::unique_ptr<std::FILE, CloseStream> file(std::tmpfile());
  std::fwrite(text.data(), 1, text.size(), file.get());
  std::fseek(file.get(), 0, SEEK_SET);
  return file;
}

}  // namespace kit::testing
