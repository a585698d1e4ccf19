#include "judge/explain/traps.hpp"

#include <algorithm>
#include <format>

namespace judge {
namespace {

struct Lookalike {
  std::string typed;
  std::string meant;
};

const std::vector<Lookalike>& lookalikes() {
  static const std::vector<Lookalike> all = [] {
    std::vector<Lookalike> table = {{"“", "\""},     {"”", "\""},    {"‘", "'"},  {"’", "'"},
                                    {"。", "."},     {"【", "["},    {"】", "]"}, {"《", "<"},
                                    {"》", ">"},     {"、", "/"},    {"–", "-"},  {"−", "-"},
                                    {"\u3000", " "}, {"\u00a0", " "}};
    // U+FF01 to U+FF5E are the wide forms of `!` to `~`.
    for (int offset = 1; offset <= '~' - ' '; ++offset) {
      table.push_back(
          {{'\xef', static_cast<char>(0xbc + offset / 64), static_cast<char>(0x80 + offset % 64)},
           {static_cast<char>(' ' + offset)}});
    }
    return table;
  }();
  return all;
}

std::optional<Fault> full_width_on(const Spot& spot, const Listing& listing) {
  for (const Token& token : listing.tokens_at(spot)) {
    if (token.kind == Token::Kind::comment || token.kind == Token::Kind::literal) continue;
    const std::string_view code = token.text.substr(0, token.text.find("//"));
    const auto& table = lookalikes();
    const auto first = std::ranges::min_element(
        table, [&](auto& a, auto& b) { return code.find(a.typed) < code.find(b.typed); });
    if (!code.contains(first->typed)) continue;
    return Fault{"full-width",
                 first->meant == " "
                     ? "has a full-width or no-break space, which only looks like a plain one"
                     : std::format("has the full-width `{}` where the plain `{}` is meant; type "
                                   "code with the input method set to English",
                                   first->typed, first->meant),
                 spot};
  }
  return std::nullopt;
}

// The name that is declared in the first quotation, as `y1` in `'int y1 [5]' redeclared`.
std::string quoted_name(const std::string& message) {
  const Words parts = split(replace_all(replace_all(message, "‘", "'"), "’", "'"), '\'');
  std::string name;
  if (parts.size() < 3) return name;
  for (const Token& token : tokenize(parts[1])) {
    if (token.text == "(" || token.text == "[") break;
    if (token.kind == Token::Kind::word) name = token.text;
  }
  return name;
}

std::optional<Fault> name_clash(const FirstError& error, const Listing& listing) {
  const std::string& text = error.text;
  const bool clashes = text.contains("redeclared as different kind") ||
                       text.contains("conflicting types for") ||
                       text.contains("conflicting declaration") ||
                       (text.starts_with("reference to") && text.contains("is ambiguous"));
  const std::string name = quoted_name(text);
  if (!clashes || name.empty() || !error.with_notes.contains("/include/")) return std::nullopt;
  // After an ambiguous use, a note points at the learner's own declaration.
  const std::vector<Spot> spots = listing.spots_in(error.with_notes);
  if (spots.empty()) return std::nullopt;
  return Fault{"name-clash",
               std::format("declares `{}`, a name that the standard library has already; rename "
                           "yours",
                           name),
               spots.back()};
}

}  // namespace

std::optional<Fault> swallowed_line(const Listing& listing) {
  for (const Listing::Page& page : listing.pages()) {
    if (lower_case(page.name).ends_with(".java")) continue;
    const Words lines = split_lines(page.text);
    int line = 0;
    for (const Token& token : page.tokens) {
      if (token.line < line || !token.text.starts_with("//")) continue;
      // The compiler passes over spaces after the backslash.
      for (line = token.line; line < page.lines && trim(lines[line - 1]).ends_with('\\'); ++line) {
        const std::string_view next = trim(lines[line]);
        if (next.empty() || next.starts_with("//")) continue;
        return Fault{"backslash-comment",
                     "has a comment that ends in a backslash, which makes the next line a part of "
                     "the comment",
                     Spot{page.name, line}};
      }
    }
  }
  return std::nullopt;
}

std::optional<Fault> trap_behind(const FirstError& error, const Listing& listing) {
  // g++ takes `n；` for a name, and complains only of what follows it.
  for (int back = 0; error.spot && back < std::min(3, error.spot->line); ++back) {
    const Spot spot = back == 0 ? *error.spot : Spot{error.spot->file, error.spot->line - back};
    if (std::optional<Fault> fault = full_width_on(spot, listing)) return fault;
  }
  if (std::optional<Fault> fault = name_clash(error, listing)) return fault;
  std::optional<Fault> swallowed = swallowed_line(listing);
  if (!swallowed || !error.spot) return swallowed;
  const Spot& comment = swallowed->spot.value();
  const bool comes_later = comment.file == error.spot->file && comment.line > error.spot->line + 1;
  return comes_later ? std::nullopt : swallowed;
}

}  // namespace judge
