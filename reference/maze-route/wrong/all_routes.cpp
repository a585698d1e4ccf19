// WRONG: tries every route and keeps the shortest.
#include <iostream>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;

const int max_side = 1000;
const int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
int n;
int maze[max_side][max_side];
bool seen[max_side][max_side];
std::vector<Cell> route, best;

void search(int row, int column) {
  seen[row][column] = true;
  route.emplace_back(row, column);
  if (row == n - 1 && column == n - 1) {
    if (best.empty() || route.size() < best.size()) best = route;
  } else {
    for (const auto& step : steps) {
      int r = row + step[0];
      int c = column + step[1];
      if (r >= 0 && r < n && c >= 0 && c < n && maze[r][c] == 0 && !seen[r][c]) search(r, c);
    }
  }
  route.pop_back();
  seen[row][column] = false;
}

int main() {
  std::cin >> n;
  for (int row = 0; row < n; row++) {
    for (int column = 0; column < n; column++) std::cin >> maze[row][column];
  }
  search(0, 0);
  for (auto [row, column] : best) std::cout << row << ' ' << column << '\n';
}
