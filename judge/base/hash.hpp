// BLAKE2b, as 32 hexadecimal digits.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "judge/base/text.hpp"
#include "sandbox/file.hpp"

namespace judge {

using Hash = std::string;

/// Of a list: where one part ends and the next begins counts too.
Hash hash_of(const Words& parts);
Hash hash_of_bytes(std::string_view content);
/// The same as hash_of_bytes() of its content.
Hash hash_of_file(const sandbox::File& file);

/// A number that tells nothing of `secret`, nor of the number for any other `purpose`.
std::uint64_t derive_number(std::string_view secret, const Words& purpose);

/// 128 random bits, as hexadecimal digits.
std::string random_secret();

}  // namespace judge
