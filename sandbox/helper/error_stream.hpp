#pragma once

#include <string>

#include "sandbox/file.hpp"

namespace sandbox::helper {

/// A command's standard error: always drained, with its start and end kept.
class ErrorStream {
 public:
  ErrorStream();

  const File& reading_end() const { return reading_end_; }
  const File& writing_end() const { return writing_end_; }

  /// Reads some of what is waiting. False if there was nothing.
  bool drain();
  std::string finish();

 private:
  File reading_end_;
  File writing_end_;
  std::string head_;
  std::string tail_;
  bool cut_ = false;
};

}  // namespace sandbox::helper
