#pragma once

#include <string>
#include <string_view>

namespace judge {

/// iconv's name for the likeliest encoding of text that is not Unicode.
std::string guess_legacy_encoding(std::string_view bytes);

}  // namespace judge
