#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// A text file as an editor would show it: UTF-8 with LF line ends and no byte-order mark,
/// whatever it was saved in. Nothing if it is not text.
std::optional<std::string> decode_text(std::string_view bytes);

/// With each byte that is not UTF-8 replaced by U+FFFD.
std::string valid_utf8(std::string_view bytes);

/// Safe for a terminal: all but newlines, tabs and visible characters is spelt out, as `\x1b`.
std::string printable(std::string_view bytes);

}  // namespace judge
