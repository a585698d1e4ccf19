// Breadth-first search from the goal. Each cell remembers the cell that it was reached from, which
// is one step nearer the goal, so following those links from the start prints the route forwards.
#include <iostream>
#include <queue>
#include <vector>

struct Cell {
  int row;
  int column;
  bool operator!=(Cell other) const { return row != other.row || column != other.column; }
};

constexpr Cell steps[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
constexpr Cell no_link = {-1, -1};

int main() {
  std::ios::sync_with_stdio(false);
  int side = 0;
  std::cin >> side;
  std::vector maze(side, std::vector<int>(side));
  for (std::vector<int>& row : maze) {
    for (int& cell : row) std::cin >> cell;
  }

  // Having a link is also the visited mark. The goal links to itself.
  std::vector link(side, std::vector<Cell>(side, no_link));
  const Cell goal = {side - 1, side - 1};
  link[goal.row][goal.column] = goal;
  std::queue<Cell> queue;
  queue.push(goal);
  while (!queue.empty()) {
    const Cell cell = queue.front();
    queue.pop();
    for (const Cell step : steps) {
      const int r = cell.row + step.row;
      const int c = cell.column + step.column;
      if (r < 0 || r >= side || c < 0 || c >= side) continue;
      if (maze[r][c] == 1 || link[r][c] != no_link) continue;
      link[r][c] = cell;
      queue.push({r, c});
    }
  }

  for (Cell cell = {0, 0}; cell != goal; cell = link[cell.row][cell.column]) {
    std::cout << cell.row << ' ' << cell.column << '\n';
  }
  std::cout << goal.row << ' ' << goal.column << '\n';
}
