#include "judge/classroom/code_file.hpp"

#include "judge/base/encoding.hpp"

namespace judge {
namespace {

void note_imports(const std::vector<Token>& tokens, CodeFile& file) {
  int import_line = 0;
  int last_line = 0;
  for (const Token& token : tokens) {
    const bool starts_line = std::exchange(last_line, token.line) != token.line;
    if (starts_line && (token.text == "import" || token.text == "from")) import_line = token.line;
    if (token.line == import_line) file.imports.emplace(token.text);
  }
}

void note_definitions(const std::vector<Token>& tokens, CodeFile& file) {
  static const Words type_words = {"class", "interface", "enum", "record"};
  int depth = 0;
  std::string_view function;
  std::string_view last;
  for (const Token& token : tokens) {
    const std::string_view text = token.text;
    if (token.kind == Token::Kind::directive && text.contains("include")) {
      const Words parts = split(text, '"');
      if (parts.size() > 2) file.includes.push_back(replace_all(parts[1], "\\", "/"));
    }
    if (text == "(" && last == "main") file.has_main = true;
    if (depth == 0 && has(type_words, last)) file.defines.emplace(text);
    if (depth == 0 && text == "(" && function.empty()) function = last;
    if (text == "{" && depth++ == 0 && !function.empty()) file.defines.emplace(function);
    if (text == "}" && depth > 0) --depth;
    if (text == "}" || text == ";") function = {};
    last = text;
  }
}

}  // namespace

Syntax syntax_of(const fs::path& file) {
  return lower_case(file.extension().string()) == ".py" ? Syntax::python : Syntax::c_like;
}

std::string name_before_renaming(const std::string& filename) {
  const std::size_t dot = std::min(filename.find('.'), filename.size());
  const std::string stem = filename.substr(0, dot);
  const bool bracketed = stem.ends_with(')');
  const std::size_t mark = stem.rfind(bracketed ? '(' : '-');
  if (mark == std::string::npos || mark == 0) return filename;
  const std::string number = stem.substr(mark + 1, dot - mark - (bracketed ? 2 : 1));
  if (number.size() > 2 || !parse_integer(number)) return filename;
  return std::string(trim(stem.substr(0, mark))) + filename.substr(dot);
}

CodeFile::CodeFile(const HandedFile& handed_file, const Languages& languages)
    : handed(&handed_file), path(handed_file.path), language(languages.of_file(path)) {
  const std::string text = decode_text(handed->entry->bytes).value();
  std::vector<Token> tokens = tokenize(text, syntax_of(path));
  is_blank = tokens.empty();
  std::erase_if(tokens, [](const Token& token) { return token.kind == Token::Kind::comment; });
  for (const Token& token : tokens) {
    if (token.kind == Token::Kind::word) mentions.emplace(token.text);
  }
  syntax_of(path) == Syntax::python ? note_imports(tokens, *this) : note_definitions(tokens, *this);
}

std::string CodeFile::module() const {
  const fs::path name = name_before_renaming(path.filename());
  return name.stem() == "__init__" ? path.parent_path().filename() : name.stem();
}

}  // namespace judge
