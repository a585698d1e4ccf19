#include "judge/explain/subscripts.hpp"

#include <algorithm>

namespace judge {
namespace {

bool assigns(std::string_view symbol) {
  static const Words assignments = split_words("= += -= *= /= %= &= |= ^= <<= >>= ++ --");
  return has(assignments, symbol);
}

}  // namespace

std::vector<Subscript> subscripts_at(const Spot& spot, const Listing& listing) {
  const std::vector<Token> tokens = listing.tokens_at(spot);
  std::vector<Subscript> closed;
  std::vector<Subscript> open;
  const int shift = tokens.empty() ? 0 : listing.column_of(tokens[0], spot);
  const auto column = [&](std::size_t at) {
    return shift + static_cast<int>(tokens[at].text.data() - tokens[0].text.data());
  };
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    const Token& before = tokens[at - 1];
    if (tokens[at].text == "[") {
      Subscript& subscript = open.emplace_back(Subscript{.open = column(at)});
      subscript.is_row = before.text == "]" && !closed.empty();
      if (subscript.is_row) subscript.name = closed.back().name;
      if (before.kind == Token::Kind::word) subscript.name = before.text;
    } else if (tokens[at].text == "]" && !open.empty()) {
      closed.push_back(open.back());
      open.pop_back();
      closed.back().close = column(at);
      closed.back().is_assigned = at + 1 < tokens.size() && assigns(tokens[at + 1].text);
    }
  }
  return closed;
}

const Subscript* subscript_at(const std::vector<Subscript>& subscripts, int column) {
  const auto found = std::ranges::find_if(subscripts, [&](const Subscript& each) {
    return each.open == column || each.close == column;
  });
  return found == subscripts.end() ? nullptr : &*found;
}

std::string sole_name_in(const std::vector<Subscript>& subscripts) {
  const bool one_name =
      std::ranges::all_of(subscripts, [&](auto& each) { return each.name == subscripts[0].name; });
  return one_name && !subscripts.empty() ? subscripts[0].name : "";
}

}  // namespace judge
