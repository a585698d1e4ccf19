#pragma once

#include "judge/base/files.hpp"
#include "judge/base/text.hpp"

namespace judge {

struct Symbols {
  Words defined;
  Words undefined;
};

/// The global symbols of a 64-bit ELF object file. A damaged file gives fewer.
Symbols read_symbols(const File& object);

}  // namespace judge
