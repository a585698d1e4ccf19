#pragma once

#include "judge/base/files.hpp"

namespace judge {

inline constexpr Bytes largest_small_file = kib(64);

/// A package's test file as programs must get it: without CRLF, a byte-order mark or UTF-16, and
/// otherwise byte for byte. A small one is a sealed copy; a large one may be the file itself,
/// which is not for a sandbox. Memory does not grow with the file, unless it is in UTF-16.
File read_given(const fs::path& path);

}  // namespace judge
