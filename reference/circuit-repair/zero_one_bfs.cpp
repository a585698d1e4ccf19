// 0-1 BFS over the corner points. Crossing a tile is free along its wire, and costs one turn along
// the other diagonal.
#include <algorithm>
#include <deque>
#include <iostream>
#include <limits>
#include <string>
#include <utility>
#include <vector>

constexpr int unreached = std::numeric_limits<int>::max();

int fewest_turns(int rows, int columns, const std::vector<std::string>& tiles) {
  std::vector turns(rows + 1, std::vector<int>(columns + 1, unreached));
  std::vector settled(rows + 1, std::vector<bool>(columns + 1));
  std::deque<std::pair<int, int>> deque;
  turns[0][0] = 0;
  deque.emplace_back(0, 0);
  while (!deque.empty()) {
    const auto [row, column] = deque.front();
    deque.pop_front();
    // The deque is sorted by turns, so a point's count is final when it first leaves. It was not
    // final on entering: a free step may since have beaten a paid one.
    if (settled[row][column]) continue;
    settled[row][column] = true;
    for (const int r : {row - 1, row + 1}) {
      for (const int c : {column - 1, column + 1}) {
        if (r < 0 || r > rows || c < 0 || c > columns) continue;
        // A tile has the coordinates of its top-left corner.
        const char wire = tiles[std::min(row, r)][std::min(column, c)];
        const bool is_free = wire == (r - row == c - column ? '\\' : '/');
        const int total = turns[row][column] + (is_free ? 0 : 1);
        if (total >= turns[r][c]) continue;
        turns[r][c] = total;
        if (is_free) {
          deque.emplace_front(r, c);
        } else {
          deque.emplace_back(r, c);
        }
      }
    }
  }
  return turns[rows][columns];
}

int main() {
  int cases = 0;
  std::cin >> cases;
  while (cases-- > 0) {
    int rows = 0;
    int columns = 0;
    std::cin >> rows >> columns;
    std::vector<std::string> tiles(rows);
    for (std::string& row : tiles) std::cin >> row;
    const int turns = fewest_turns(rows, columns, tiles);
    std::cout << (turns == unreached ? "NO SOLUTION" : std::to_string(turns)) << '\n';
  }
}
