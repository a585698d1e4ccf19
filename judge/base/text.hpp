#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second);
bool has(const Words& words, std::string_view word);

std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::string join(const Words& words, std::string_view separator);

/// At each `separator`, keeping empty parts.
Words split(std::string_view text, char separator);
/// Split at white space.
Words split_words(std::string_view text);
/// Without their newlines. A final newline starts no further line.
Words split_lines(std::string_view text);

/// `1 test`, `2 tests`
std::string count_of(std::size_t count, std::string_view noun);

/// The candidate that `name` is most likely a slip for, or "" if none is close.
std::string nearest(std::string_view name, const Words& candidates);
/// The same as words to append to a message, or "".
std::string did_you_mean(std::string_view name, const Words& candidates);

}  // namespace judge
