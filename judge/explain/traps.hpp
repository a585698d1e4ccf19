// Slips that are hard to see, and whose error messages point elsewhere.
#pragma once

#include <optional>

#include "judge/explain/compiler_log.hpp"

namespace judge {

/// A `//` comment that ends in a backslash, and so takes the next line of code with it. Such a
/// program may well compile.
std::optional<Fault> swallowed_line(const Listing& listing);

/// That, full-width punctuation or a clash with a library's name, if it accounts for the error.
std::optional<Fault> trap_behind(const FirstError& error, const Listing& listing);

}  // namespace judge
