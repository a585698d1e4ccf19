// A program can write any report it likes, with a hidden test in it. So nothing is copied out of
// one: it only picks from fixed words, from the source's lines, and from the names on that line.
#pragma once

#include <optional>
#include <string_view>

#include "judge/explain/listing.hpp"

namespace judge {

/// From what the sanitizers, assertions and the C++ library wrote.
std::optional<Fault> read_sanitizer_report(std::string_view report, const Listing& listing);

/// From the trace of an uncaught exception. `known` are the names that may be passed on.
std::optional<Fault> read_stack_trace(std::string_view trace, const Words& known,
                                      const Listing& listing);

}  // namespace judge
