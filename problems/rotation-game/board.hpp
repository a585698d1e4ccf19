// The board, and a quick test of how many moves it needs, for the generator and the validator.
#pragma once

#include <vector>

namespace rotation {

using Board = std::vector<int>;

inline constexpr int cells = 24;
inline constexpr int centre[8] = {6, 7, 8, 11, 12, 15, 16, 17};
inline constexpr int opposite[8] = {5, 4, 7, 6, 1, 0, 3, 2};
inline constexpr int lines[8][7] = {
    {0, 2, 6, 11, 15, 20, 22},     // A
    {1, 3, 8, 12, 17, 21, 23},     // B
    {10, 9, 8, 7, 6, 5, 4},        // C
    {19, 18, 17, 16, 15, 14, 13},  // D
    {23, 21, 17, 12, 8, 3, 1},     // E
    {22, 20, 15, 11, 6, 2, 0},     // F
    {13, 14, 15, 16, 17, 18, 19},  // G
    {4, 5, 6, 7, 8, 9, 10},        // H
};

inline void shift(Board& board, int move) {
  const int first = board[lines[move][0]];
  for (int i = 0; i < 6; ++i) board[lines[move][i]] = board[lines[move][i + 1]];
  board[lines[move][6]] = first;
}

/// Follows one value at a time, as a set of cells, which prunes far more than the usual search.
class Solver {
 public:
  Solver() {
    for (int move = 0; move < 8; ++move) {
      Board source(cells);
      for (int cell = 0; cell < cells; ++cell) source[cell] = cell;
      shift(source, move);
      for (int cell = 0; cell < cells; ++cell) {
        for (int byte = 0; byte < 256; ++byte) {
          image_[move][source[cell] / 8][byte] |= (byte >> source[cell] % 8 & 1) << cell;
        }
      }
    }
  }

  bool solves_within(const Board& board, int moves) const {
    int sets[4] = {};
    for (int cell = 0; cell < cells; ++cell) sets[board[cell]] |= 1 << cell;
    for (int limit = 0; limit <= moves; ++limit) {
      for (int value = 1; value <= 3; ++value) {
        if (gathers(sets[value], limit, -1)) return true;
      }
    }
    return false;
  }

 private:
  bool gathers(int set, int moves_left, int previous) const {
    int missing = 0;
    for (const int cell : centre) missing += ~set >> cell & 1;
    if (missing == 0) return true;
    if (missing > moves_left) return false;
    for (int move = 0; move < 8; ++move) {
      // Moves along parallel lines commute, so they are tried in one order only.
      const bool parallel = (move & 2) == (previous & 2);
      if (opposite[move] == previous || (parallel && move < previous)) continue;
      const auto& image = image_[move];
      const int next = image[0][set & 255] | image[1][set >> 8 & 255] | image[2][set >> 16];
      if (next != set && gathers(next, moves_left - 1, move)) return true;
    }
    return false;
  }

  int image_[8][3][256] = {};  // Where a move takes the cells in each byte of a set.
};

}  // namespace rotation
