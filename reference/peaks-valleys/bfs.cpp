// Flood fill by breadth-first search, noting what lies around each region.
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

struct Surroundings {
  bool higher = false;
  bool lower = false;
};

int side;
std::vector<std::vector<int>> height;
std::vector<std::vector<bool>> seen;

// Marks the whole region that holds the given cell.
Surroundings fill_region(int start_row, int start_column) {
  Surroundings around;
  const int level = height[start_row][start_column];
  std::queue<std::pair<int, int>> queue;
  seen[start_row][start_column] = true;
  queue.emplace(start_row, start_column);
  while (!queue.empty()) {
    const auto [row, column] = queue.front();
    queue.pop();
    for (int r = row - 1; r <= row + 1; ++r) {
      for (int c = column - 1; c <= column + 1; ++c) {
        if (r < 0 || r >= side || c < 0 || c >= side) continue;
        // Heights are compared before marks: a cell of an earlier region is still a neighbour.
        if (height[r][c] > level) {
          around.higher = true;
        } else if (height[r][c] < level) {
          around.lower = true;
        } else if (!seen[r][c]) {
          seen[r][c] = true;
          queue.emplace(r, c);
        }
      }
    }
  }
  return around;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin >> side;
  height.assign(side, std::vector<int>(side));
  seen.assign(side, std::vector<bool>(side));
  for (std::vector<int>& row : height) {
    for (int& cell : row) std::cin >> cell;
  }

  int peaks = 0;
  int valleys = 0;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      if (seen[row][column]) continue;
      const Surroundings around = fill_region(row, column);
      if (!around.higher) ++peaks;
      if (!around.lower) ++valleys;
    }
  }
  std::cout << peaks << ' ' << valleys << '\n';
}
