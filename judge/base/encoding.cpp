#include "judge/base/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <format>
#include <memory>

#include "judge/base/legacy_encoding.hpp"
#include "judge/base/text.hpp"

namespace judge {
namespace {

// What is not valid in `from` becomes U+FFFD. Nothing if iconv does not know that encoding.
std::optional<std::string> convert(std::string_view bytes, const std::string& from) {
  iconv_t opened = ::iconv_open("UTF-8", from.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, ::iconv_close);
  std::string text;
  char* in = const_cast<char*>(bytes.data());
  for (std::size_t in_left = bytes.size(); in_left > 0;) {
    char block[4096];
    char* out = block;
    std::size_t out_left = sizeof block;
    const bool stuck =
        ::iconv(converter.get(), &in, &in_left, &out, &out_left) == SIZE_MAX && errno != E2BIG;
    text.append(block, out);
    if (!stuck) continue;
    text += "\ufffd";
    // Half of an unknown character must not be left behind as a backslash.
    const bool is_pair = in_left > 1 && (from.starts_with("UTF-16") || in[1] == '\\');
    const std::size_t skipped = is_pair ? 2 : 1;
    in += skipped;
    in_left -= skipped;
  }
  return text;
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

// A few stray bytes, as from a pasted line, must not garble the rest.
bool is_mostly_utf8(std::string_view bytes) {
  std::size_t well_formed = 0;
  std::size_t stray = 0;
  for_each_character(bytes, [&](std::string_view piece, bool valid) {
    if (!valid) ++stray;
    if (piece.size() > 1) ++well_formed;
  });
  return well_formed >= 4 * stray;
}

// By its mark, or by the zero halves of two ASCII characters at the start. Null for other text.
const char* utf16_variant(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) return "UTF-16";
  std::string shape;
  for (const char byte : bytes.substr(0, 4)) shape += byte == 0 ? '0' : 'x';
  return shape == "x0x0" ? "UTF-16LE" : shape == "0x0x" ? "UTF-16BE" : nullptr;
}

std::string to_utf8(std::string_view bytes) {
  std::optional<std::string> text;
  if (const char* variant = utf16_variant(bytes)) {
    text = convert(bytes, variant);
  } else if (!bytes.starts_with("\ufeff") && !is_mostly_utf8(bytes)) {
    text = convert(bytes, guess_legacy_encoding(bytes));
  }
  // iconv lets through what lies past U+10FFFF.
  return valid_utf8(text ? *text : bytes);
}

}  // namespace

std::optional<std::string> decode_text(std::string_view bytes) {
  std::string text = to_utf8(bytes);
  if (text.contains(std::string_view("\0", 1))) return std::nullopt;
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
        text += std::format("\\x{:02x}", static_cast<unsigned char>(byte));
    }
  });
  return text;
}

}  // namespace judge
