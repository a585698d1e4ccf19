// A tiny problem for tests to grade against, or to break: add two numbers. Its programs use only
// the C library, and compile at once.
#pragma once

#include <map>
#include <string>

#include "tests/support/places.hpp"

namespace judge::testing {

/// A program that reads `a` and `b` and then runs `body`.
std::string sum_program(const std::string& body, const std::string& before_main = "");

inline const std::string right_sum = sum_program(R"(printf("%ld\n", a + b);)");

/// Writes it as `sum/` and returns that folder. `keys` replace or add top-level keys of the spec,
/// and an empty value removes one. Its tests are sample-1 (`1 2`), zero, random-1 to random-3
/// (from 1000000 to 9999999 each) and negative.
fs::path write_sum_problem(const TemporaryFolder& folder,
                           const std::map<std::string, std::string>& keys = {});

}  // namespace judge::testing
