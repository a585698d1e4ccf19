// A* over boards, each a string of nine cells, guided by the tiles' Manhattan distances.
#include <cstdlib>
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

const std::string goal = "12345678x";

struct Move {
  char name;
  int down;
  int right;
};
constexpr Move moves[] = {{'u', -1, 0}, {'d', 1, 0}, {'l', 0, -1}, {'r', 0, 1}};

// A move along a row keeps the order of the tiles, and one along a column carries a tile past two
// others. So the number of inversions stays even or stays odd, and the goal has none.
bool is_solvable(const std::string& board) {
  bool even = true;
  std::string earlier_tiles;
  for (const char tile : board) {
    if (tile == 'x') continue;
    for (const char earlier : earlier_tiles) even ^= earlier > tile;
    earlier_tiles += tile;
  }
  return even;
}

// A move takes one tile one cell, so this never overstates the moves left. With the gap it could.
int estimate(const std::string& board) {
  int sum = 0;
  for (const char tile : board) {
    if (tile == 'x') continue;
    const int cell = static_cast<int>(board.find(tile));
    const int home = tile - '1';
    sum += std::abs(cell / 3 - home / 3) + std::abs(cell % 3 - home % 3);
  }
  return sum;
}

std::string shortest_route(const std::string& start) {
  std::unordered_map<std::string, std::string> best_route = {{start, ""}};
  using Entry = std::pair<std::size_t, std::string>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
  heap.emplace(estimate(start), start);
  while (heap.top().second != goal) {
    const std::string board = heap.top().second;
    heap.pop();
    const int gap = static_cast<int>(board.find('x'));
    for (const Move& move : moves) {
      const int row = gap / 3 + move.down;
      const int column = gap % 3 + move.right;
      if (row < 0 || row > 2 || column < 0 || column > 2) continue;
      std::string next = board;
      std::swap(next[gap], next[row * 3 + column]);
      const std::string route = best_route[board] + move.name;
      // The first route to a board need not be its shortest. A better one queues it again.
      if (best_route.count(next) != 0 && best_route[next].size() <= route.size()) continue;
      best_route[next] = route;
      heap.emplace(route.size() + estimate(next), next);
    }
  }
  return best_route[goal];
}

int main() {
  std::string start;
  for (char cell; std::cin >> cell;) start += cell;
  std::cout << (is_solvable(start) ? shortest_route(start) : "unsolvable") << '\n';
}
