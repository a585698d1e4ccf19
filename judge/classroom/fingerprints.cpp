#include "judge/classroom/fingerprints.hpp"

#include <algorithm>
#include <span>
#include <unordered_set>

#include "judge/classroom/code_file.hpp"

namespace judge {
namespace {

constexpr std::size_t run_length = 12;
constexpr std::size_t most_fingerprinted_tokens = 20000;

// Words that cannot be renamed. Every other word is known only by where it recurs.
bool is_fixed_word(std::string_view word) {
  static const Words words = split_words(
      "if else for while do switch case default break continue return goto try catch throw new "
      "delete sizeof struct class enum typedef using template operator auto void bool char short "
      "int long float double unsigned true false this def elif in not and or is lambda yield None "
      "True False import from global boolean null cin cout endl scanf printf memset vector queue "
      "deque stack map set pair string push pop push_back front back size empty print range len");
  static const std::unordered_set<std::string_view> fixed(words.begin(), words.end());
  return fixed.contains(word);
}

// What can be added or taken away without changing the program.
bool is_ornament(std::string_view text) {
  static const Words ornaments = {"{",      "}",      "std",   "::",     "const",  "constexpr",
                                  "static", "inline", "final", "public", "private"};
  return has(ornaments, text);
}

std::uint64_t hash_of_run(std::span<const Token> run) {
  std::uint64_t hash = 0;
  for (auto token = run.begin(); token != run.end(); ++token) {
    std::uint64_t value = std::hash<std::string_view>()(token->text);
    if (token->kind == Token::Kind::word && !is_fixed_word(token->text)) {
      value =
          std::find_if(run.begin(), token, [&](auto& other) { return other.text == token->text; }) -
          run.begin();
    } else if (token->kind == Token::Kind::number && token->text.size() > 2) {
      value = run_length;  // Sizes of arrays are easily changed.
    }
    hash = (hash ^ (hash >> 29) ^ (value + 1)) * 0x9e3779b97f4a7c15;
  }
  return hash;
}

// Functions, declarations and the like, which may stand in any order.
std::vector<std::vector<Token>> passages_of(const std::string& text, const std::string& name) {
  const Syntax syntax = syntax_of(name);
  const int outer_depth = lower_case(name).ends_with(".java") ? 1 : 0;
  std::vector<std::vector<Token>> passages(1);
  int depth = 0;
  bool in_definition = false;
  for (const Token& token : tokenize(text, syntax)) {
    if (token.kind == Token::Kind::comment || token.kind == Token::Kind::directive) continue;
    if (syntax == Syntax::python) {
      const bool at_margin = token.text.data() == text.data() || token.text.data()[-1] == '\n';
      const bool defines = token.text == "def" || token.text == "class";
      if (defines || (at_margin && in_definition)) passages.emplace_back();
      in_definition = defines || (in_definition && !at_margin);
    }
    if (!is_ornament(token.text)) passages.back().push_back(token);
    if (syntax == Syntax::python) continue;
    if (token.text == "{") ++depth;
    if (token.text == "}") --depth;
    const bool opens_class = token.text == "{" && depth == outer_depth;
    if (opens_class || (depth <= outer_depth && (token.text == "}" || token.text == ";"))) {
      passages.emplace_back();
    }
  }
  return passages;
}

}  // namespace

std::vector<Fingerprint> fingerprints_of(const Source& source) {
  std::vector<Fingerprint> prints;
  for (int file = 0; file < std::ssize(source.files); ++file) {
    const std::string text = source.files[file].text();
    for (const std::vector<Token>& passage : passages_of(text, source.files[file].name)) {
      const std::size_t length = std::min(run_length, passage.size());
      for (std::size_t at = 0; length > 1 && at + length <= passage.size(); ++at) {
        if (prints.size() == most_fingerprinted_tokens) return prints;
        const std::span<const Token> run(&passage[at], length);
        prints.push_back({hash_of_run(run), file, run.front().line, run.back().line});
      }
    }
  }
  return prints;
}

}  // namespace judge
