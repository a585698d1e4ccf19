#include "judge/base/text.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace judge {
namespace {

constexpr std::string_view white_space = " \t\n\v\f\r";

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::ranges::iota(row, 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

Words operator+(Words first, const Words& second) {
  first.append_range(second);
  return first;
}

bool has(const Words& words, std::string_view word) { return std::ranges::contains(words, word); }

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
  return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string join(const Words& words, std::string_view separator) {
  return words | std::views::join_with(separator) | std::ranges::to<std::string>();
}

Words split_words(std::string_view text) {
  Words words;
  while (!(text = trim(text)).empty()) {
    words.emplace_back(text.substr(0, text.find_first_of(white_space)));
    text.remove_prefix(words.back().size());
  }
  return words;
}

Words split(std::string_view text, char separator) {
  Words parts;
  for (std::size_t at = 0; (at = text.find(separator)) != std::string_view::npos;) {
    parts.emplace_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  parts.emplace_back(text);
  return parts;
}

Words split_lines(std::string_view text) {
  Words lines = split(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

std::string count_of(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string nearest(std::string_view name, const Words& candidates) {
  const std::string wanted = lower_case(name.substr(0, 100));
  std::string best;
  std::size_t best_distance = wanted.size() / 2 + 1;
  for (const std::string& candidate : candidates) {
    const std::string known = lower_case(candidate);
    const bool is_part = wanted.size() >= 3 && known.contains(wanted);
    const std::size_t distance = is_part ? 1 : edit_distance(wanted, known);
    if (distance >= best_distance) continue;
    best = candidate;
    best_distance = distance;
  }
  return best;
}

std::string did_you_mean(std::string_view name, const Words& candidates) {
  const std::string best = nearest(name, candidates);
  return best.empty() ? "" : "; did you mean `" + best + "`?";
}

}  // namespace judge
