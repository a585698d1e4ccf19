// Dijkstra's algorithm with a heap, on adjacency lists that hold both diagonals of every tile.
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

struct Edge {
  int to;
  int cost;
  int next;
};

void solve() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  const int width = columns + 1;
  const int points = (rows + 1) * width;
  std::vector<int> first(points, -1);
  std::vector<Edge> edges;
  edges.reserve(4 * points);
  const auto join = [&](int a, int b, int cost) {
    edges.push_back({b, cost, std::exchange(first[a], static_cast<int>(edges.size()))});
    edges.push_back({a, cost, std::exchange(first[b], static_cast<int>(edges.size()))});
  };
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      char wire = 0;
      std::cin >> wire;
      const int corner = row * width + column;
      join(corner, corner + width + 1, wire == '/' ? 1 : 0);
      join(corner + 1, corner + width, wire == '/' ? 0 : 1);
    }
  }

  using Entry = std::pair<int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
  std::vector<bool> done(points);
  heap.emplace(0, 0);
  while (!heap.empty()) {
    const auto [turns, point] = heap.top();
    heap.pop();
    if (point == points - 1) {
      std::cout << turns << '\n';
      return;
    }
    if (done[point]) continue;
    done[point] = true;
    for (int e = first[point]; e != -1; e = edges[e].next) {
      if (!done[edges[e].to]) heap.emplace(turns + edges[e].cost, edges[e].to);
    }
  }
  std::cout << "NO SOLUTION\n";
}

int main() {
  int cases = 0;
  std::cin >> cases;
  while (cases-- > 0) solve();
}
