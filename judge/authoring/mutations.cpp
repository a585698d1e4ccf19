#include "judge/authoring/mutations.hpp"

#include <algorithm>
#include <set>

#include "judge/authoring/outline.hpp"
#include "judge/base/text.hpp"
#include "judge/base/units.hpp"

namespace judge {
namespace {

/// The tokens from `first` to `last` become `text`.
struct Edit {
  int first = 0;
  int last = 0;
  std::string text;
  const char* kind = "";
};

using Edits = std::vector<Edit>;

struct Swap {
  std::string_view from;
  const char* to;
  const char* kind;
};

constexpr Swap binary_swaps[] = {
    {"<", "<=", "comparison"}, {"<=", "<", "comparison"},  {">", ">=", "comparison"},
    {">=", ">", "comparison"}, {"==", "!=", "comparison"}, {"!=", "==", "comparison"},
    {"+", "-", "operator"},    {"-", "+", "operator"},     {"+=", "=", "operator"},
    {"|=", "=", "operator"},   {"&&", "||", "operator"},   {"||", "&&", "operator"}};

constexpr Swap word_swaps[] = {
    {"true", "false", "constant"},      {"false", "true", "constant"},
    {"min", "max", "operator"},         {"max", "min", "operator"},
    {"continue", "break", "statement"}, {"break", "continue", "statement"}};

void swap_token(const Outline& code, int at, Edits& edits) {
  const auto apply = [&](const auto& swaps) {
    for (const Swap& swap : swaps) {
      if (swap.from == code[at].text) edits.push_back({at, at, swap.to, swap.kind});
    }
  };
  if (code.ends_value(at - 1) && !code.is_angle_bracket(at)) apply(binary_swaps);
  apply(word_swaps);
}

// As in `int n = 0; cin >> n;`, where the value cannot matter.
bool is_read_over(const Outline& code, int value) {
  if (!code.is(value - 1, {"="}) || !code.is(value + 1, {";", ","})) return false;
  bool is_reading = false;
  for (int at = value + 1; at < code.size(); ++at) {
    if (code.is(at, {"cin", ";"})) is_reading = code.is(at, {"cin"});
    if (code[at].text == code[value - 2].text) return is_reading && code.is(at - 1, {">>"});
  }
  return false;
}

void shift_constant(const Outline& code, int at, Edits& edits) {
  if (code[at].kind != Token::Kind::number || is_read_over(code, at)) return;
  const std::string text = replace_all(code[at].text, "'", "");
  const std::size_t digits = text.find_last_not_of("uUlL") + 1;
  const std::optional<std::int64_t> value = parse_integer(text.substr(0, digits));
  if (!value || digits > 18 || (digits > 1 && text[0] == '0')) return;
  for (const std::int64_t shifted : {*value + 1, *value - 1}) {
    const std::string number = std::to_string(shifted) + text.substr(digits);
    edits.push_back({at, at, shifted < 0 ? "(" + number + ")" : number, "constant"});
  }
}

// In the expression from `begin` up to `end`, drops each operand of its `||`, and of its `&&`.
void drop_clauses(const Outline& code, int begin, int end, Edits& edits) {
  const std::string_view joint = code.find(begin, end, {"||"}) < end ? "||" : "&&";
  if (code.find(begin, end, {joint}) == end) return;
  for (int first = begin; first < end;) {
    const int next = code.find(first, end, {joint});
    if (next > first && next < end) edits.push_back({first, next, "", "condition"});
    if (next == end) edits.push_back({first - 1, end - 1, "", "condition"});
    if (joint == "||") drop_clauses(code, first, next, edits);
    first = next + 1;
  }
}

// The same for each expression in a stretch of code. What is in its brackets is left out.
void drop_clauses_between(const Outline& code, int begin, int end, Edits& edits) {
  while (begin < end) {
    const int next = code.find(begin, end, {";", ",", "?", ":", "=", "|=", "&=", "+=", "return"});
    drop_clauses(code, begin, next, edits);
    begin = next + 1;
  }
}

void drop_condition(const Outline& code, int at, Edits& edits) {
  if (!code.is(at, {"(", "{"})) return;
  const int close = code.end_of(at);
  drop_clauses_between(code, at + 1, close, edits);
  if (!code.is(at - 1, {"if"}) || close <= at + 1) return;
  edits.push_back({at + 1, close - 1, "0", "condition"});
  // A guard that always leaves only cuts the program short, which tells nothing of the tests.
  if (!code.is(close + 1, {"continue", "break", "return"})) {
    edits.push_back({at + 1, close - 1, "1", "condition"});
  }
}

bool is_declaration(const Outline& code, int at) {
  if (code[at].kind != Token::Kind::word) return false;
  while (code.is(at + 1, {"::"})) at += 2;
  if (code.is(at + 1, {"<"})) at = code.end_of(at + 1);
  return code[at + 1].kind == Token::Kind::word || code.is(at + 1, {"*", "&", "::"}) ||
         code.is(at, {"auto"});
}

// Drops each plain statement of a block, and of the blocks in it.
void drop_statements(const Outline& code, int open, Edits& edits) {
  const int close = code.end_of(open);
  for (int at = open + 1; at < close; ++at) {
    if (code.is(at, {"if", "for", "while", "switch"})) {
      at = code.end_of(at + 1);
    } else if (code.is(at, {"case", "default"})) {
      at = code.find(at, close, {":"});
    } else if (code.is(at, {"{"})) {
      drop_statements(code, at, edits);
      at = code.end_of(at);
    } else if (!code.is(at, {"else", "do", ";"})) {
      const int end = code.find(at, close, {";"});
      // Where it is all that an `if` does, dropping the condition has had the same effect.
      const bool is_guarded = code.is(at - 1, {")"}) && code.is(code.start_of(at - 1) - 1, {"if"});
      if (end < close && !is_guarded && !code.is(at, {"return"}) && !is_declaration(code, at)) {
        edits.push_back({at, end, ";", "statement"});
      }
      at = end;
    }
  }
}

bool opens_function(const Outline& code, int at) {
  if (!code.is(at, {"{"})) return false;
  if (code.is(at - 1, {"const", "noexcept", "mutable"})) return true;
  return code.is(at - 1, {")"}) &&
         !code.is(code.start_of(at - 1) - 1, {"if", "for", "while", "switch"});
}

std::string lines_around(std::string_view text, std::size_t begin, std::size_t end) {
  const std::size_t first = begin == 0 ? 0 : text.rfind('\n', begin - 1) + 1;
  return join(split_words(text.substr(first, text.find('\n', end) - first)), " ");
}

Mutant apply_edit(std::string_view source, const Outline& code, const Edit& edit) {
  const std::size_t begin = code[edit.first].text.data() - source.data();
  const std::size_t end = code[edit.last].text.data() + code[edit.last].text.size() - source.data();
  const auto newlines = std::count(source.begin() + begin, source.begin() + end, '\n');
  const std::string text = edit.text + std::string(newlines, '\n');
  Mutant mutant{edit.kind, code[edit.first].line, lines_around(source, begin, end)};
  mutant.source = std::string(source).replace(begin, end - begin, text);
  mutant.after = lines_around(mutant.source, begin, begin + text.size());
  return mutant;
}

}  // namespace

std::vector<Mutant> mutants_of(std::string_view source) {
  const Outline code(source);
  Edits edits;
  for (int at = 0; at < code.size(); ++at) {
    swap_token(code, at, edits);
    shift_constant(code, at, edits);
    drop_condition(code, at, edits);
    if (opens_function(code, at)) drop_statements(code, at, edits);
  }
  std::ranges::stable_sort(edits, [](auto& a, auto& b) { return a.first < b.first; });
  std::vector<Mutant> mutants;
  std::set<std::string> seen = {std::string(source)};
  for (const Edit& edit : edits) {
    Mutant mutant = apply_edit(source, code, edit);
    if (seen.insert(mutant.source).second) mutants.push_back(std::move(mutant));
  }
  return mutants;
}

}  // namespace judge
