// uchardet needs a few sentences, and a program may have one word outside ASCII. But each
// double-byte encoding keeps its everyday characters in a block of their own, and that tells them
// apart from the first character.
#include "judge/base/legacy_encoding.hpp"

#include <uchardet/uchardet.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "judge/base/text.hpp"

namespace judge {
namespace {

constexpr bool within(int value, int first, int last) { return first <= value && value <= last; }
constexpr bool is_ascii_letter(int byte) { return within(byte | 0x20, 'a', 'z'); }

struct DoubleByteEncoding {
  const char* name;
  bool (*is_lead)(int byte);
  /// Punctuation, kana, and the first level of Chinese characters.
  bool (*is_everyday)(int lead, int trail);
};

// The earlier wins a tie.
constexpr DoubleByteEncoding double_byte_encodings[] = {
    {"GB18030", [](int byte) { return within(byte, 0x81, 0xfe); },
     [](int lead, int trail) {
       return (lead == 0xa1 || lead == 0xa3 || within(lead, 0xb0, 0xd7)) && trail >= 0xa1;
     }},
    {"BIG5", [](int byte) { return within(byte, 0xa1, 0xf9); },
     [](int lead, int trail) {
       return lead <= 0xc6 && (within(trail, 0x40, 0x7e) || trail >= 0xa1);
     }},
    // Shift-JIS as Windows has it, where 0x5C alone is a backslash and not a yen sign.
    {"CP932", [](int byte) { return within(byte, 0x81, 0x9f) || within(byte, 0xe0, 0xfc); },
     [](int lead, int trail) {
       return (lead <= 0x83 || within(lead, 0x88, 0x98)) && trail >= 0x40;
     }},
};

struct Fit {
  double everyday_share = 0;
  bool hides_line_splice = false;  // Read as single bytes, a line would end in a backslash.
};

Fit fit_of(const DoubleByteEncoding& encoding, std::string_view bytes) {
  const auto at = [&](std::size_t i) {
    return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0;
  };
  Fit fit;
  int characters = 0;
  int everyday = 0;
  int before = 0;  // The ASCII character just before, if there is one.
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const int lead = at(i);
    const int previous = std::exchange(before, lead < 0x80 ? lead : 0);
    if (lead < 0x80) continue;
    ++characters;
    if (!encoding.is_lead(lead)) continue;
    const int trail = at(++i);
    const int next = at(i + 1);
    // As in "Ángel" and "don’t".
    const bool in_latin_word =
        is_ascii_letter(trail) && (is_ascii_letter(previous) || is_ascii_letter(next));
    if (encoding.is_everyday(lead, trail) && !in_latin_word) ++everyday;
    if (trail == '\\' && next <= ' ') fit.hides_line_splice = true;
  }
  fit.everyday_share = static_cast<double>(everyday) / std::max(characters, 1);
  return fit;
}

std::string ask_uchardet(std::string_view bytes) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(::uchardet_new(),
                                                                 ::uchardet_delete);
  ::uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  ::uchardet_data_end(detector.get());
  return ::uchardet_get_charset(detector.get());
}

}  // namespace

std::string guess_legacy_encoding(std::string_view bytes) {
  constexpr int enough_for_uchardet = 24;
  const auto outside_ascii =
      std::ranges::count_if(bytes, [](unsigned char byte) { return byte >= 0x80; });
  std::string detected = outside_ascii >= enough_for_uchardet ? ask_uchardet(bytes) : "";
  // These share GBK's block.
  if (has({"UHC", "EUC-KR", "EUC-JP"}, detected)) return detected;

  const char* best = nullptr;
  double best_share = -1;
  for (const DoubleByteEncoding& encoding : double_byte_encodings) {
    const Fit fit = fit_of(encoding, bytes);
    if ((fit.everyday_share >= 0.5 || fit.hides_line_splice) && fit.everyday_share > best_share) {
      best = encoding.name;
      best_share = fit.everyday_share;
    }
  }
  if (best != nullptr) return best;
  if (detected == "SHIFT_JIS") return "CP932";
  return detected.empty() ? "CP1252" : detected;
}

}  // namespace judge
