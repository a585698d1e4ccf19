// WRONG: keeps a copy of the whole route in every queue entry.
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;

const int max_side = 1000;
const int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
int n;
int maze[max_side][max_side];
bool seen[max_side][max_side];

std::vector<Cell> search() {
  std::queue<std::vector<Cell>> queue;
  queue.push({Cell(0, 0)});
  seen[0][0] = true;
  while (queue.front().back() != Cell(n - 1, n - 1)) {
    std::vector<Cell> route = queue.front();
    queue.pop();
    for (const auto& step : steps) {
      int r = route.back().first + step[0];
      int c = route.back().second + step[1];
      if (r < 0 || r >= n || c < 0 || c >= n || maze[r][c] == 1 || seen[r][c]) continue;
      seen[r][c] = true;
      route.emplace_back(r, c);
      queue.push(route);
      route.pop_back();
    }
  }
  return queue.front();
}

int main() {
  std::cin >> n;
  for (int row = 0; row < n; row++) {
    for (int column = 0; column < n; column++) std::cin >> maze[row][column];
  }
  std::vector<Cell> route = search();
  for (auto [row, column] : route) std::cout << row << ' ' << column << '\n';
}
