// A board is its nine cells, row by row.
#pragma once

#include <string>
#include <string_view>
#include <utility>

inline constexpr std::string_view goal = "12345678x";
inline constexpr std::string_view move_names = "udlr";

// Moves the gap, unless that would take it out of the frame.
inline bool slide(std::string& board, char move) {
  const int gap = static_cast<int>(board.find('x'));
  const int row = gap / 3 + (move == 'd') - (move == 'u');
  const int column = gap % 3 + (move == 'r') - (move == 'l');
  if (row < 0 || row > 2 || column < 0 || column > 2) return false;
  std::swap(board[gap], board[row * 3 + column]);
  return true;
}
