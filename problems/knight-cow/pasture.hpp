// What the generator and the validator both need to know about a pasture.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

using Pasture = std::vector<std::string>;
using Cell = std::pair<int, int>;

/// The cells of the pasture that are one jump from `from`, obstacles included.
inline std::vector<Cell> jumps_from(const Pasture& pasture, Cell from) {
  constexpr std::array<Cell, 8> jumps = {
      {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};
  const int rows = static_cast<int>(pasture.size());
  const int columns = static_cast<int>(pasture[0].size());
  std::vector<Cell> cells;
  for (const auto& [down, right] : jumps) {
    const int row = from.first + down;
    const int column = from.second + right;
    if (row >= 0 && row < rows && column >= 0 && column < columns) cells.emplace_back(row, column);
  }
  return cells;
}

inline char& at(Pasture& pasture, Cell cell) { return pasture[cell.first][cell.second]; }

/// Every cell that the cow can reach from `start`, nearest first, beginning with `start` itself.
inline std::vector<Cell> reachable(Pasture pasture, Cell start) {
  std::vector<Cell> cells = {start};
  at(pasture, start) = '*';
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const Cell& next : jumps_from(pasture, cells[i])) {
      if (std::exchange(at(pasture, next), '*') != '*') cells.push_back(next);
    }
  }
  return cells;
}
