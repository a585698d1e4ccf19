// The choices that a generator made, and the ways to make them simpler. See kit/tape.hpp.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

using Choices = std::vector<std::uint64_t>;

struct Tape {
  /// Choices from `begin` up to `end` that can be dropped as a whole.
  struct Item {
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  Choices choices;
  std::vector<Item> items;
};

/// From a generator's standard error. Empty if it holds no whole report.
Tape read_tape(std::string_view report);
std::string replay_request(const Choices& choices);

/// Applies only to the choices that it was made for.
using TapeEdit = std::function<void(Choices&)>;
using TapeEdits = std::vector<TapeEdit>;

// Each lists the boldest first.
TapeEdits drop_items(const Tape& tape);
TapeEdits clear_runs(const Tape& tape);
TapeEdits lower_choices(const Tape& tape);
TapeEdits drop_choices(const Tape& tape);
/// For values that matter by being equal, or by their difference.
TapeEdits lower_pairs(const Tape& tape);

/// For a choice that is a size, since lowering it by one saves `saved` later choices: that, with a
/// guess at which of them to drop, be they an entry of a list or a row or column of a grid.
TapeEdits crop(const Tape& tape, std::size_t size_at, std::size_t saved);

}  // namespace judge
