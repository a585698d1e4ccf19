#include "tests/support/disguise.hpp"

#include <map>
#include <random>

#include "judge/base/lexer.hpp"
#include "judge/base/text.hpp"

namespace judge::testing {

std::string disguised(const std::string& source, unsigned seed) {
  static const Words not_own = split_words(
      "if else for while do switch case default break continue return sizeof struct class typedef "
      "using namespace operator auto void bool char short int long double unsigned true false "
      "const constexpr static std main cin cout endl scanf printf memset vector queue deque stack "
      "map set pair string push pop push_back pop_front front back size empty first second");
  std::mt19937 random(seed);
  std::map<std::string_view, std::string> names;
  std::string directives;
  Words parts(1);
  int depth = 0;
  for (const Token& token : tokenize(source)) {
    std::string text(token.text);
    if (token.kind == Token::Kind::directive) directives += text + "\n";
    if (token.kind == Token::Kind::directive || token.kind == Token::Kind::comment) continue;
    if (token.kind == Token::Kind::word && !has(not_own, text)) {
      text = names.try_emplace(token.text, "my" + std::to_string(random())).first->second;
    }
    const char* gaps[] = {" ", " ", " ", " ", "\n", "\t", " /* mine */ ", "  // my own\n"};
    parts.back() += text + gaps[random() % std::size(gaps)];
    depth += text == "{" ? 1 : text == "}" ? -1 : 0;
    if (depth == 0 && (text == "}" || text == ";")) parts.emplace_back();
  }
  return directives + join({parts.rbegin(), parts.rend()}, "\n");
}

}  // namespace judge::testing
