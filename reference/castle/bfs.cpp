// Flood fill by breadth-first search, measuring each room on the way.
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

// West, north, east, south: the order of the wall bits, so one index picks both step and wall.
constexpr int row_steps[] = {0, -1, 0, 1};
constexpr int column_steps[] = {-1, 0, 1, 0};

std::vector<std::vector<int>> walls;
std::vector<std::vector<bool>> seen;

// Marks the whole room that holds the given cell, and returns its area.
int fill_room(int start_row, int start_column) {
  std::queue<std::pair<int, int>> queue;
  seen[start_row][start_column] = true;
  queue.emplace(start_row, start_column);
  int area = 0;
  while (!queue.empty()) {
    const auto [row, column] = queue.front();
    queue.pop();
    ++area;
    for (int side = 0; side < 4; ++side) {
      // The outer wall is whole, so an open side never leads off the plan.
      if ((walls[row][column] >> side & 1) != 0) continue;
      const int r = row + row_steps[side];
      const int c = column + column_steps[side];
      if (seen[r][c]) continue;
      seen[r][c] = true;
      queue.emplace(r, c);
    }
  }
  return area;
}

int main() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  walls.assign(rows, std::vector<int>(columns));
  seen.assign(rows, std::vector<bool>(columns));
  for (std::vector<int>& row : walls) {
    for (int& cell : row) std::cin >> cell;
  }

  int rooms = 0;
  int largest = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (seen[row][column]) continue;
      ++rooms;
      largest = std::max(largest, fill_room(row, column));
    }
  }
  std::cout << rooms << '\n' << largest << '\n';
}
