// Breadth-first search on a grid, with the knight's eight jumps as the edges.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> offsets[] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                           {1, -2},  {1, 2},  {2, -1},  {2, 1}};
constexpr int unreached = -1;

int main() {
  int columns = 0;
  int rows = 0;
  std::cin >> columns >> rows;
  std::vector<std::string> pasture(rows);
  std::vector jumps(rows, std::vector<int>(columns, unreached));
  std::queue<std::pair<int, int>> queue;
  for (int row = 0; row < rows; ++row) {
    std::cin >> pasture[row];
    for (int column = 0; column < columns; ++column) {
      if (pasture[row][column] != 'K') continue;
      jumps[row][column] = 0;
      queue.emplace(row, column);
    }
  }

  // Cells are reached in order of distance, so the first count written for each is final.
  while (!queue.empty()) {
    const auto [row, column] = queue.front();
    queue.pop();
    if (pasture[row][column] == 'H') std::cout << jumps[row][column] << '\n';
    for (const auto& [down, right] : offsets) {
      const int r = row + down;
      const int c = column + right;
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      if (pasture[r][c] == '*' || jumps[r][c] != unreached) continue;
      jumps[r][c] = jumps[row][column] + 1;
      queue.emplace(r, c);
    }
  }
}
