#pragma once

#include <string>

namespace judge::testing {

/// The same C++ program with other names, comments and layout, and with its functions and
/// declarations in another order, which need not compile.
std::string disguised(const std::string& source, unsigned seed);

}  // namespace judge::testing
