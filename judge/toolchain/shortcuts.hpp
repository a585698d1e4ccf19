// The quick way from one C++ file to a program. It never changes a verdict: whatever fails on it is
// compiled again in the plain way.
#pragma once

#include "judge/toolchain/compiler.hpp"

namespace judge {

/// `key` names the source and compiler in the cache. `layout` must have one unit.
Compiled compile_with_shortcuts(const Compiler& compiler, const Layout& layout, const Hash& key);

/// The standard headers that such a layout's unit starts with.
Words leading_headers(const Layout& layout);

}  // namespace judge
