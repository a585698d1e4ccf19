// WRONG: never steps up or left.
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;

const int max_side = 1000;
const int steps[2][2] = {{1, 0}, {0, 1}};
int n;
int maze[max_side][max_side];
bool seen[max_side][max_side];
Cell previous[max_side][max_side];

void search() {
  std::queue<Cell> queue;
  queue.emplace(0, 0);
  seen[0][0] = true;
  while (!queue.empty()) {
    auto [row, column] = queue.front();
    queue.pop();
    for (const auto& step : steps) {
      int r = row + step[0];
      int c = column + step[1];
      if (r < 0 || r >= n || c < 0 || c >= n || maze[r][c] == 1 || seen[r][c]) continue;
      seen[r][c] = true;
      previous[r][c] = {row, column};
      queue.emplace(r, c);
    }
  }
}

int main() {
  std::cin >> n;
  for (int row = 0; row < n; row++) {
    for (int column = 0; column < n; column++) std::cin >> maze[row][column];
  }
  search();
  std::vector<Cell> route;
  for (Cell cell(n - 1, n - 1); cell != Cell(0, 0); cell = previous[cell.first][cell.second]) {
    route.push_back(cell);
  }
  route.emplace_back(0, 0);
  std::reverse(route.begin(), route.end());
  for (auto [row, column] : route) std::cout << row << ' ' << column << '\n';
}
