// Splits source text into tokens, well enough to mutate or fingerprint it. Any bytes are accepted.
#pragma once

#include <string_view>
#include <vector>

namespace judge {

struct Token {
  enum class Kind { word, number, literal, symbol, comment, directive };

  Kind kind = Kind::symbol;
  std::string_view text;  ///< A part of the source, so its address tells where it stands.
  int line = 1;
};

enum class Syntax {
  c_like,  ///< `//` and `/* */` comments; a line that starts with `#` is one directive.
  python,  ///< `#` comments and triple quotes.
};

std::vector<Token> tokenize(std::string_view source, Syntax syntax = Syntax::c_like);

}  // namespace judge
