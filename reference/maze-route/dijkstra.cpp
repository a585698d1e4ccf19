// Dijkstra's algorithm with no links: the route is found again by walking down the distances.
#include <cstdio>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

int main() {
  int side = 0;
  if (std::scanf("%d", &side) != 1) return 1;
  const int width = side + 2;  // A border of walls saves the range checks.
  std::vector<bool> is_open(width * width);
  for (int row = 1; row <= side; ++row) {
    for (int column = 1; column <= side; ++column) {
      char digit = 0;
      if (std::scanf(" %c", &digit) != 1) return 1;
      is_open[row * width + column] = digit == '0';
    }
  }

  const int steps[] = {-1, width, 1, -width};
  std::vector<int> distance(width * width, -1);
  using Entry = std::pair<int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
  heap.emplace(0, side * width + side);
  while (!heap.empty()) {
    const auto [length, cell] = heap.top();
    heap.pop();
    if (distance[cell] >= 0) continue;
    distance[cell] = length;
    for (const int step : steps) {
      if (is_open[cell + step] && distance[cell + step] < 0) heap.emplace(length + 1, cell + step);
    }
  }

  int cell = width + 1;
  std::puts("0 0");
  while (distance[cell] > 0) {
    int way = 0;
    while (distance[cell + steps[way]] != distance[cell] - 1) ++way;
    cell += steps[way];
    std::printf("%d %d\n", cell / width - 1, cell % width - 1);
  }
}
