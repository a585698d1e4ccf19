// The quick way from one C++ file to a program. It never changes a verdict: whatever fails on it is
// compiled again in the plain way.
#pragma once

#include <functional>

#include "judge/toolchain/compiler.hpp"

namespace judge {

struct QuicklyCompiled {
  Compiled compiled;
  /// See Program::link_as_usual.
  std::function<std::vector<sandbox::NamedFile>()> link_as_usual;
};

/// `key` names the source and compiler in the cache. `layout` must have one unit.
QuicklyCompiled compile_with_shortcuts(const Compiler& compiler, const Layout& layout,
                                       const Hash& key);

/// The standard headers that such a layout's unit starts with.
Words leading_headers(const Layout& layout);

}  // namespace judge
