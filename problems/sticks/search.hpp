// Measures a case by the steps of the two usual searches, so that tests suit both.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace sticks {

using Pieces = std::vector<int>;

/// Builds one rod at a time. Like the next, it claims success once its steps run out.
struct RodByRod {
  const Pieces& pieces;
  int length;
  int& steps_left;
  std::vector<char> used = std::vector<char>(pieces.size());

  bool build(int rods, int gap, std::size_t first) {
    if (rods == 0 || steps_left < 0) return true;
    if (gap == 0) return build(rods - 1, length, 0);
    int failed = 0;
    for (std::size_t i = first; i < pieces.size(); ++i) {
      --steps_left;
      if (used[i] || pieces[i] > gap || pieces[i] == failed) continue;
      used[i] = true;
      if (build(rods, gap - pieces[i], i + 1)) return true;
      used[i] = false;
      failed = pieces[i];
      if (gap == length || gap == pieces[i]) return false;
    }
    return false;
  }
};

/// Gives each piece in turn to one of the rods.
struct PieceByPiece {
  const Pieces& pieces;
  int length;
  int& steps_left;
  std::vector<int> gaps;

  bool place(std::size_t next) {
    if (next == pieces.size() || steps_left < 0) return true;
    for (int& gap : gaps) {
      --steps_left;
      if (pieces[next] > gap) continue;
      gap -= pieces[next];
      if (place(next + 1)) return true;
      gap += pieces[next];
      if (gap == length || gap == pieces[next]) return false;
    }
    return false;
  }
};

/// Counts the steps for every divisor, so the case is quick whichever end a program starts from.
inline bool is_fair(Pieces pieces) {
  std::sort(pieces.rbegin(), pieces.rend());
  const int total = std::accumulate(pieces.begin(), pieces.end(), 0);
  int steps_left = 80000;
  for (int length = 1; length <= total; ++length) {
    if (total % length != 0) continue;
    RodByRod{pieces, length, steps_left}.build(total / length, length, 0);
    PieceByPiece{pieces, length, steps_left, std::vector<int>(total / length, length)}.place(0);
  }
  return steps_left >= 0;
}

}  // namespace sticks
