#include "judge/authoring/outline.hpp"

#include <algorithm>
#include <numeric>

namespace judge {

Outline::Outline(std::string_view source) : tokens_(tokenize(source)) {
  std::erase_if(tokens_, [](const Token& token) {
    return token.kind == Token::Kind::comment || token.kind == Token::Kind::directive;
  });
  partners_.resize(tokens_.size());
  std::ranges::iota(partners_, 0);
  match_brackets();
  for (int at = 0; at < size(); ++at) {
    if (is(at, {"<"}) && (*this)[at - 1].kind == Token::Kind::word) match_angle_bracket(at);
  }
}

const Token& Outline::operator[](int at) const {
  static const Token nothing;
  return at >= 0 && at < size() ? tokens_[at] : nothing;
}

bool Outline::is(int at, std::initializer_list<std::string_view> texts) const {
  return std::ranges::find(texts, (*this)[at].text) != texts.end();
}

bool Outline::ends_value(int at) const {
  if (is(at, {"return", "case", "else", "operator"})) return false;
  return (*this)[at].kind != Token::Kind::symbol || is(at, {")", "]"});
}

int Outline::find(int begin, int end, std::initializer_list<std::string_view> texts) const {
  for (int at = begin; at < end; at = end_of(at) + 1) {
    if (is(at, texts)) return at;
  }
  return end;
}

void Outline::match_brackets() {
  std::vector<int> open;
  for (int at = 0; at < size(); ++at) {
    if (is(at, {"(", "[", "{"})) open.push_back(at);
    if (is(at, {")", "]", "}"}) && !open.empty()) {
      partners_[open.back()] = at;
      partners_[at] = open.back();
      open.pop_back();
    }
  }
}

// It is one if a `>` closes it before anything that cannot be part of a type.
void Outline::match_angle_bracket(int open) {
  int depth = 1;
  for (int at = open + 1; at < size(); at = end_of(at) + 1) {
    if (is(at, {";", ")", "]", "{", "}", "&&", "||", "?", ":", "=", "==", "!=", "<=", ">="}))
      return;
    depth += is(at, {"<"}) ? 1 : is(at, {">"}) ? -1 : is(at, {">>"}) ? -2 : 0;
    if (depth > 0) continue;
    partners_[open] = at;
    partners_[at] = open;
    return;
  }
}

}  // namespace judge
