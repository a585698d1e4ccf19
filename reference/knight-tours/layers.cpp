// No backtracking: count the paths of each length in turn, merging those that end on the same cell
// with the same cells left.
#include <iostream>
#include <map>
#include <utility>
#include <vector>

using Cells = unsigned;

std::vector<Cells> neighbours;

// Each cell that is left needs a way in, and all but the last need a way out as well.
bool can_finish(int cell, Cells left) {
  int dead_ends = 0;
  for (Cells rest = left; rest != 0; rest &= rest - 1) {
    const Cells ways = neighbours[__builtin_ctz(rest)] & (left | 1U << cell);
    if (ways == 0) return false;
    if ((ways & (ways - 1)) == 0) ++dead_ends;
  }
  return dead_ends <= 1;
}

int count_tours(int start) {
  const int cells = static_cast<int>(neighbours.size());
  using Layer = std::map<std::pair<int, Cells>, int>;
  Layer layer;
  layer[{start, ((1U << cells) - 1) ^ 1U << start}] = 1;
  for (int length = 1; length < cells; ++length) {
    Layer longer;
    for (const auto& [state, paths] : layer) {
      for (Cells rest = neighbours[state.first] & state.second; rest != 0; rest &= rest - 1) {
        const int next = __builtin_ctz(rest);
        const Cells left = state.second ^ 1U << next;
        if (can_finish(next, left)) longer[{next, left}] += paths;
      }
    }
    layer = std::move(longer);
  }
  int tours = 0;
  for (const auto& [state, paths] : layer) tours += paths;
  return tours;
}

int main() {
  int cases = 0;
  std::cin >> cases;
  while (cases-- > 0) {
    int n = 0;
    int m = 0;
    int x = 0;
    int y = 0;
    std::cin >> n >> m >> x >> y;
    neighbours.assign(n * m, 0);
    for (int a = 0; a < n * m; ++a) {
      for (int b = 0; b < n * m; ++b) {
        const int dx = a % n - b % n;
        const int dy = a / n - b / n;
        if (dx * dx + dy * dy == 5) neighbours[a] |= 1U << b;
      }
    }
    std::cout << count_tours(y * n + x) << '\n';
  }
}
