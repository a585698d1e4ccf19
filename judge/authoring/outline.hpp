// As much of a C-like program's structure as mutating it needs. Any text is accepted.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "judge/base/lexer.hpp"

namespace judge {

/// The tokens that are code, by index. One out of range reads as an empty symbol.
class Outline {
 public:
  explicit Outline(std::string_view source);

  int size() const { return static_cast<int>(tokens_.size()); }
  const Token& operator[](int at) const;
  bool is(int at, std::initializer_list<std::string_view> texts) const;

  /// The bracket that closes the one at `at`; `at` itself for any other token.
  int end_of(int at) const { return std::max(at, partner_of(at)); }
  int start_of(int at) const { return std::min(at, partner_of(at)); }
  /// Whether a `<` or `>` encloses a template's arguments.
  bool is_angle_bracket(int at) const { return is(at, {"<", ">", ">>"}) && partner_of(at) != at; }
  /// Whether a value ends here, so that an operator after it is binary.
  bool ends_value(int at) const;
  /// The first of `texts` from `begin` up to `end` that is outside all brackets, or else `end`.
  int find(int begin, int end, std::initializer_list<std::string_view> texts) const;

 private:
  int partner_of(int at) const { return at >= 0 && at < size() ? partners_[at] : at; }
  void match_brackets();
  void match_angle_bracket(int open);

  std::vector<Token> tokens_;
  std::vector<int> partners_;
};

}  // namespace judge
