// What every benchmark is measured against: plain g++, then each test bare, then compare.
#pragma once

#include <vector>

#include "judge/base/files.hpp"

namespace judge::testing {

/// The `NAME.in` files that `judge generate` wrote there, by name.
std::vector<fs::path> inputs_in(const fs::path& folder);

/// With the options that `judge` uses. False after a compile error.
bool compile_plainly(const fs::path& source, const fs::path& program);

/// Starts `words` as cheaply as the system can, unconfined, and waits. True if it exits with 0.
bool launch_bare(const Words& words, const File& input, const File& output);

/// Runs `words` on each input until one's output differs from its `NAME.ans`. True if none does.
bool passes_bare(const Words& words, const std::vector<fs::path>& inputs);

}  // namespace judge::testing
