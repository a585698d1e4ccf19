#include "judge/explain/tape.hpp"

#include <algorithm>
#include <charconv>

#include "judge/base/text.hpp"

namespace judge {
namespace {

// How far after its size a grid may begin, and how far apart a pair may stand.
constexpr std::size_t nearby = 4;
constexpr std::size_t most_list_guesses = 32;

Choices numbers_in(std::string_view text) {
  Choices numbers;
  for (const std::string& word : split_words(text)) {
    std::from_chars(word.data(), word.data() + word.size(), numbers.emplace_back());
  }
  return numbers;
}

TapeEdit erase_span(std::size_t begin, std::size_t end) {
  return [=](Choices& choices) {
    choices.erase(choices.begin() + static_cast<std::ptrdiff_t>(begin),
                  choices.begin() + static_cast<std::ptrdiff_t>(end));
  };
}

// All of it, a half, a quarter and so on: taken again and again, they make a binary search.
Choices steps_down_from(std::uint64_t value) {
  Choices steps;
  for (; value > 0; value /= 2) steps.push_back(value);
  return steps;
}

// Lowers the size, and drops each choice that is `doomed` by its distance from `begin`.
TapeEdit cut_out(std::size_t size_at, std::size_t begin, std::function<bool(std::size_t)> doomed) {
  return [=, doomed = std::move(doomed)](Choices& choices) {
    --choices[size_at];
    Choices kept;
    for (std::size_t at = 0; at < choices.size(); ++at) {
      if (at < begin || !doomed(at - begin)) kept.push_back(choices[at]);
    }
    choices = std::move(kept);
  };
}

void add_grid_cuts(TapeEdits& edits, std::size_t size_at, std::size_t width, std::size_t saved) {
  const bool is_square = saved == 2 * width - 1;
  const std::size_t cells = width * (is_square ? width : saved);
  for (std::size_t begin = size_at + 1; begin <= size_at + nearby; ++begin) {
    for (const std::size_t column : {std::size_t{0}, width - 1}) {
      for (const std::size_t row : {std::size_t{0}, width - 1}) {
        edits.push_back(cut_out(size_at, begin, [=](std::size_t cell) {
          return cell < cells && (cell % width == column || (is_square && cell / width == row));
        }));
        if (!is_square) break;
      }
    }
  }
}

}  // namespace

Tape read_tape(std::string_view report) {
  const Words lines = split_lines(report);
  if (lines.size() < 2 || !lines.back().starts_with("items")) return {};
  const std::string& choices = lines[lines.size() - 2];
  if (!choices.starts_with("choices")) return {};
  Tape tape{numbers_in(choices.substr(std::size("choices") - 1))};
  const Choices edges = numbers_in(lines.back().substr(std::size("items") - 1));
  for (std::size_t at = 0; at + 1 < edges.size(); at += 2) {
    if (edges[at] < edges[at + 1] && edges[at + 1] <= tape.choices.size()) {
      tape.items.push_back({edges[at], edges[at + 1]});
    }
  }
  return tape;
}

std::string replay_request(const Choices& choices) {
  std::string request = "replay";
  for (const std::uint64_t choice : choices) request += " " + std::to_string(choice);
  return request;
}

TapeEdits drop_items(const Tape& tape) {
  std::vector<Tape::Item> items = tape.items;
  std::ranges::stable_sort(items,
                           [](auto& a, auto& b) { return a.end - a.begin > b.end - b.begin; });
  TapeEdits edits;
  for (const auto& [begin, end] : items) edits.push_back(erase_span(begin, end));
  return edits;
}

TapeEdits clear_runs(const Tape& tape) {
  TapeEdits edits;
  const auto count = std::ssize(tape.choices);
  for (auto size = count / 2; size >= 4; size /= 2) {
    for (auto begin = count - size; begin >= 0; begin -= size) {
      edits.emplace_back([=](Choices& choices) { std::fill_n(choices.begin() + begin, size, 0); });
    }
  }
  return edits;
}

TapeEdits lower_choices(const Tape& tape) {
  TapeEdits edits;
  for (std::size_t at = 0; at < tape.choices.size(); ++at) {
    for (const std::uint64_t step : steps_down_from(tape.choices[at])) {
      edits.emplace_back([=](Choices& choices) { choices[at] -= step; });
    }
  }
  return edits;
}

TapeEdits drop_choices(const Tape& tape) {
  TapeEdits edits;
  for (const std::size_t size : {2, 1}) {
    for (std::size_t at = 0; at + size <= tape.choices.size(); ++at) {
      edits.push_back(erase_span(at, at + size));
    }
  }
  return edits;
}

TapeEdits lower_pairs(const Tape& tape) {
  TapeEdits edits;
  const Choices& values = tape.choices;
  for (std::size_t first = 0; first < values.size(); ++first) {
    for (auto second = first + 1; second < std::min(values.size(), first + nearby); ++second) {
      for (const std::uint64_t step : steps_down_from(std::min(values[first], values[second]))) {
        edits.emplace_back([=](Choices& choices) {
          choices[first] -= step;
          choices[second] -= step;
        });
      }
    }
  }
  return edits;
}

TapeEdits crop(const Tape& tape, std::size_t size_at, std::size_t saved) {
  TapeEdits edits;
  // The least width, which the choice counts from, is usually 1 or 2.
  for (const std::size_t least : {1, 2}) {
    const std::uint64_t width = tape.choices.at(size_at) + least;
    if (width > 1 && width < tape.choices.size()) add_grid_cuts(edits, size_at, width, saved);
  }
  for (auto begin = size_at + 1;
       begin + saved <= tape.choices.size() && begin <= size_at + most_list_guesses; ++begin) {
    edits.push_back(cut_out(size_at, begin, [=](std::size_t entry) { return entry < saved; }));
  }
  return edits;
}

}  // namespace judge
