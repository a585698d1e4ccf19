#include "judge/base/encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>
#include <uchardet/uchardet.h>

#include <algorithm>
#include <memory>

#include "judge/base/text.hpp"

namespace judge {
namespace {

// Converts as much as is valid, and leaves the rest in `bytes`.
std::string convert_prefix(std::string_view& bytes, const char* from, const char* to = "UTF-8") {
  iconv_t opened = ::iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return "";
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, ::iconv_close);
  std::string text(bytes.size() * 4, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  ::iconv(converter.get(), &in, &in_left, &out, &out_left);
  bytes.remove_prefix(bytes.size() - in_left);
  text.resize(text.size() - out_left);
  return text;
}

std::optional<std::string> convert(std::string_view bytes, const char* from) {
  std::string text = convert_prefix(bytes, from);
  return bytes.empty() ? std::optional(std::move(text)) : std::nullopt;
}

// The length of the UTF-8 character that starts `bytes`, or 0.
std::size_t character_size(std::string_view bytes) {
  const auto at = [&](std::size_t i) {
    return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0;
  };
  const int first = at(0);
  if (first < 0x80) return 1;
  if (first < 0xc2 || first > 0xf4) return 0;
  // These narrower ranges rule out overlong forms, surrogates and what lies past U+10FFFF.
  if (at(1) < (first == 0xe0 ? 0xa0 : first == 0xf0 ? 0x90 : 0x80)) return 0;
  if (at(1) > (first == 0xed ? 0x9f : first == 0xf4 ? 0x8f : 0xbf)) return 0;
  const std::size_t size = first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4;
  for (std::size_t i = 2; i < size; ++i) {
    if ((at(i) & 0xc0) != 0x80) return 0;
  }
  return size;
}

// Calls `visit(piece, valid)` for each character or stray byte.
void for_each_character(std::string_view bytes, const auto& visit) {
  while (!bytes.empty()) {
    const std::size_t size = character_size(bytes);
    visit(bytes.substr(0, std::max<std::size_t>(size, 1)), size != 0);
    bytes.remove_prefix(std::max<std::size_t>(size, 1));
  }
}

// Controls, the byte-order mark, and the marks that reorder text.
bool is_invisible(std::string_view character) {
  return character < " " || (character >= "\x7f" && character < "\u00a0") ||
         (character >= "\u202a" &&
          character <= "\u202e") ||  // NOLINT(misc-misleading-bidirectional)
         (character >= "\u2066" && character <= "\u2069") ||
         character == "\ufeff";
}

std::string detect_encoding(std::string_view bytes) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(::uchardet_new(),
                                                                 ::uchardet_delete);
  ::uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  ::uchardet_data_end(detector.get());
  return ::uchardet_get_charset(detector.get());
}

std::string to_utf8(std::string_view bytes) {
  if (valid_utf8(bytes) == bytes) return std::string(bytes);
  return convert(bytes, detect_encoding(bytes).c_str()).value_or(valid_utf8(bytes));
}

}  // namespace

std::optional<std::string> decode_text(std::string_view bytes) {
  std::string text = to_utf8(bytes);
  if (contains(text, std::string_view("\0", 1))) return std::nullopt;
  if (text.starts_with("\ufeff")) text.erase(0, 3);
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

std::string valid_utf8(std::string_view bytes) {
  std::string text;
  for_each_character(bytes,
                     [&](std::string_view piece, bool valid) { text += valid ? piece : "\ufffd"; });
  return text;
}

std::string printable(std::string_view bytes) {
  std::string text;
  for_each_character(bytes, [&](std::string_view piece, bool valid) {
    if (valid && (piece == "\n" || piece == "\t" || !is_invisible(piece))) {
      text += piece;
    } else if (piece == "\r") {
      text += "\\r";
    } else {
      for (const char byte : piece)
        text += fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
    }
  });
  return text;
}

}  // namespace judge
