#include "judge/explain/listing.hpp"

#include <algorithm>
#include <charconv>
#include <map>

namespace judge {
namespace {

// Takes `lead` and the number after it off the front of `text`. 0 if they are not there.
int take_number(std::string_view& text, std::string_view lead) {
  int number = 0;
  if (!text.starts_with(lead)) return 0;
  const char* end =
      std::from_chars(text.data() + lead.size(), text.data() + text.size(), number).ptr;
  text.remove_prefix(end - text.data());
  return number;
}

// Java's own library has files with names that learners choose too.
bool starts_own_name(std::string_view message, std::size_t at) {
  if (at == 0) return true;
  const std::size_t line_start = message.rfind('\n', at) + 1;
  return std::string_view(" \t\n/(\"").contains(message.substr(at - 1, 1)) &&
         !message.substr(line_start).starts_with("\tat java.");
}

}  // namespace

Listing::Listing(const Source& source) : pages_(source.files.size()) {
  for (std::size_t index = 0; index < pages_.size(); ++index) {
    Page& page = pages_[index];
    page.name = source.files[index].name;
    page.text = source.files[index].text();
    page.tokens =
        tokenize(page.text, source.language == "python" ? Syntax::python : Syntax::c_like);
    page.lines = static_cast<int>(split_lines(page.text).size());
  }
}

std::vector<Spot> Listing::spots_in(std::string_view message) const {
  std::map<std::size_t, Spot> by_place;
  for (const Page& page : pages_) {
    // Java names a file without its folder.
    const std::string name = fs::path(page.name).filename();
    for (std::size_t at = message.find(name); at != std::string_view::npos;
         at = message.find(name, at + name.size())) {
      std::string_view rest = message.substr(at + name.size());
      const int line = take_number(rest, rest.starts_with(':') ? ":" : "\", line ");
      if (line < 1 || line > page.lines || !starts_own_name(message, at)) continue;
      const bool in_full = message.substr(0, at + name.size()).ends_with(page.name);
      if (in_full || !by_place.contains(at))
        by_place[at] = {page.name, line, take_number(rest, ":")};
    }
  }
  std::vector<Spot> spots;
  spots.reserve(by_place.size());
  for (const auto& [at, spot] : by_place) spots.push_back(spot);
  return spots;
}

std::optional<Spot> Listing::first_spot_in(std::string_view message) const {
  const std::vector<Spot> spots = spots_in(message);
  return spots.empty() ? std::nullopt : std::optional(spots.front());
}

const Listing::Page& Listing::page_of(const Spot& spot) const {
  return *std::ranges::find_if(pages_, [&](const Page& page) { return page.name == spot.file; });
}

std::vector<Token> Listing::tokens_at(const Spot& spot) const {
  std::vector<Token> tokens;
  for (const Token& token : page_of(spot).tokens) {
    if (token.line == spot.line) tokens.push_back(token);
  }
  return tokens;
}

int Listing::column_of(const Token& token, const Spot& spot) const {
  const std::string& text = page_of(spot).text;
  const std::size_t at = token.text.data() - text.data();
  return static_cast<int>(at - text.rfind('\n', at));
}

std::string Listing::name_of(const Spot& spot) const {
  return "line " + std::to_string(spot.line) + (pages_.size() > 1 ? " of " + spot.file : "");
}

}  // namespace judge
