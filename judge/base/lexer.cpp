#include "judge/base/lexer.hpp"

#include <algorithm>
#include <cctype>
#include <string>
#include <utility>

#include "judge/base/text.hpp"

namespace judge {
namespace {

using Kind = Token::Kind;

constexpr std::string_view long_symbols[] = {"<<=", ">>=", "<=>", "...", "::", "->", "++", "--",
                                             "<<",  ">>",  "<=",  ">=",  "==", "!=", "&&", "||",
                                             "+=",  "-=",  "*=",  "/=",  "%=", "&=", "|=", "^="};

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_word_character(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || c == '_' || c == '$' || byte >= 0x80;
}

std::size_t size_through(std::string_view text, std::size_t from, std::string_view end) {
  const std::size_t at = text.find(end, from);
  return at == std::string_view::npos ? text.size() : at + end.size();
}

// Up to the end of the line, or past `closer` if that comes first. A backslash escapes either.
std::size_t size_on_line(std::string_view text, char closer) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == '\n') return at;
    if (text[at] == closer) return at + 1;
    if (text[at] == '\\') ++at;
  }
  return text.size();
}

std::size_t number_size(std::string_view text) {
  const std::string_view exponents = text.starts_with("0x") || text.starts_with("0X") ? "pP" : "eE";
  std::size_t at = 1;
  for (; at < text.size(); ++at) {
    const char c = text[at];
    const bool is_sign = (c == '+' || c == '-') && exponents.contains(text[at - 1]);
    const bool is_separator = c == '\'' && at + 1 < text.size() && is_word_character(text[at + 1]);
    if (!is_word_character(c) && c != '.' && !is_sign && !is_separator) break;
  }
  return at;
}

std::pair<Kind, std::size_t> next_token(std::string_view text, Syntax syntax) {
  const bool c_like = syntax == Syntax::c_like;
  if (text[0] == '#') return {c_like ? Kind::directive : Kind::comment, size_on_line(text, '\n')};
  if (c_like && text.starts_with("//")) return {Kind::comment, size_on_line(text, '\n')};
  if (c_like && text.starts_with("/*")) return {Kind::comment, size_through(text, 2, "*/")};
  if (c_like && text.starts_with("R\"")) {
    const std::size_t open = text.substr(0, 19).find('(');
    if (open != std::string_view::npos) {
      const std::string closer = ")" + std::string(text.substr(2, open - 2)) + "\"";
      return {Kind::literal, size_through(text, open, closer)};
    }
  }
  if (text.starts_with("\"\"\"") || (!c_like && text.starts_with("'''"))) {
    return {Kind::literal, size_through(text, 3, text.substr(0, 3))};
  }
  if (text[0] == '"' || text[0] == '\'') return {Kind::literal, size_on_line(text, text[0])};
  if (is_digit(text[0]) || (text[0] == '.' && text.size() > 1 && is_digit(text[1]))) {
    return {Kind::number, number_size(text)};
  }
  if (is_word_character(text[0])) {
    return {Kind::word, std::ranges::find_if_not(text, is_word_character) - text.begin()};
  }
  for (const std::string_view symbol : long_symbols) {
    if (text.starts_with(symbol)) return {Kind::symbol, symbol.size()};
  }
  return {Kind::symbol, 1};
}

}  // namespace

std::vector<Token> tokenize(std::string_view source, Syntax syntax) {
  std::vector<Token> tokens;
  for (int line = 1; !source.empty();) {
    std::size_t size = 1;
    if (std::isspace(static_cast<unsigned char>(source[0])) == 0) {
      const auto [kind, token_size] = next_token(source, syntax);
      size = token_size;
      tokens.push_back({kind, source.substr(0, size), line});
    }
    line += static_cast<int>(std::count(source.begin(), source.begin() + size, '\n'));
    source.remove_prefix(size);
  }
  return tokens;
}

}  // namespace judge
