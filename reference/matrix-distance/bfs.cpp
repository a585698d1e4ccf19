// Breadth-first search from all the ones at once.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> steps[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
constexpr int unreached = -1;

int main() {
  std::ios::sync_with_stdio(false);
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;

  // Every source is queued before the search starts, so the queue stays in order of distance.
  std::vector distance(rows, std::vector<int>(columns, unreached));
  std::queue<std::pair<int, int>> queue;
  for (int row = 0; row < rows; ++row) {
    std::string digits;
    std::cin >> digits;
    for (int column = 0; column < columns; ++column) {
      if (digits[column] != '1') continue;
      distance[row][column] = 0;
      queue.emplace(row, column);
    }
  }

  while (!queue.empty()) {
    const auto [row, column] = queue.front();
    queue.pop();
    for (const auto& [down, right] : steps) {
      const int r = row + down;
      const int c = column + right;
      if (r < 0 || r >= rows || c < 0 || c >= columns || distance[r][c] != unreached) continue;
      distance[r][c] = distance[row][column] + 1;
      queue.emplace(r, c);
    }
  }

  for (const std::vector<int>& row : distance) {
    const char* separator = "";
    for (const int cell : row) {
      std::cout << separator << cell;
      separator = " ";
    }
    std::cout << '\n';
  }
}
