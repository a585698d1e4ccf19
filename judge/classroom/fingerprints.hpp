// Hashes of a program's runs of tokens, which names, comments, layout and the order of its
// functions do not change.
#pragma once

#include <cstdint>
#include <vector>

#include "judge/toolchain/source.hpp"

namespace judge {

struct Fingerprint {
  std::uint64_t hash = 0;
  int file = 0;
  int first_line = 0;
  int last_line = 0;
};

/// Of its first 20,000 tokens.
std::vector<Fingerprint> fingerprints_of(const Source& source);

}  // namespace judge
