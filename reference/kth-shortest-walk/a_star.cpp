// A* over walks. The estimate is the true distance to T, so walks reach T in order of length.
#include <functional>
#include <iostream>
#include <limits>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

struct Edge {
  int to;
  int length;
};
using Graph = std::vector<std::vector<Edge>>;

template <typename Entry>
using MinHeap = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

constexpr int unreachable = std::numeric_limits<int>::max();

// Dijkstra's algorithm.
std::vector<int> distances_from(int origin, const Graph& graph) {
  std::vector<int> distance(graph.size(), unreachable);
  MinHeap<std::pair<int, int>> heap;
  heap.emplace(0, origin);
  while (!heap.empty()) {
    const auto [length, vertex] = heap.top();
    heap.pop();
    if (distance[vertex] != unreachable) continue;
    distance[vertex] = length;
    for (const Edge& edge : graph[vertex]) heap.emplace(length + edge.length, edge.to);
  }
  return distance;
}

int kth_walk(const Graph& graph, const std::vector<int>& estimate, int source, int target, int k) {
  // A walk is its length plus the estimate, the estimate, and its last vertex. Of equal totals the
  // one nearer to T goes first, which finishes a walk before starting on others.
  MinHeap<std::tuple<int, int, int>> heap;
  const auto extend = [&](int vertex, int length) {
    for (const Edge& edge : graph[vertex]) {
      const int rest = estimate[edge.to];
      // No walk to T passes through a vertex that cannot reach T.
      if (rest != unreachable) heap.emplace(length + edge.length + rest, rest, edge.to);
    }
  };
  // Starting from the edges out of S leaves out the empty walk, which matters when S = T.
  extend(source, 0);
  std::vector<int> removals(graph.size());
  while (!heap.empty()) {
    const auto [total, rest, vertex] = heap.top();
    heap.pop();
    // K walks to this vertex were no longer, and can each go on in the same way as this one.
    if (removals[vertex] == k) continue;
    ++removals[vertex];
    if (removals[target] == k) return total;
    extend(vertex, total - rest);
  }
  return -1;
}

int main() {
  int vertices = 0;
  int edges = 0;
  std::cin >> vertices >> edges;
  Graph graph(vertices + 1);
  Graph reversed(vertices + 1);
  while (edges-- > 0) {
    int from = 0;
    int to = 0;
    int length = 0;
    std::cin >> from >> to >> length;
    graph[from].push_back({to, length});
    reversed[to].push_back({from, length});
  }
  int source = 0;
  int target = 0;
  int k = 0;
  std::cin >> source >> target >> k;
  std::cout << kth_walk(graph, distances_from(target, reversed), source, target, k) << '\n';
}
