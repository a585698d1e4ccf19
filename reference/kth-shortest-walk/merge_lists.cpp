// No estimate. The sorted lengths of the walks to a vertex are a merge of the lists of the vertices
// before it, each shifted by an edge. One heap runs all the merges, with an entry for each edge.
#include <cstdio>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

struct Edge {
  int from = 0;
  int to = 0;
  int length = 0;
  std::size_t used = 0;  // How many of the walks to `from` it has extended.
};

int main() {
  int vertices = 0;
  int edge_count = 0;
  if (std::scanf("%d %d", &vertices, &edge_count) != 2) return 1;
  std::vector<Edge> edges(edge_count);
  std::vector<std::vector<int>> waiting(vertices + 1);
  for (int e = 0; e < edge_count; ++e) {
    if (std::scanf("%d %d %d", &edges[e].from, &edges[e].to, &edges[e].length) != 3) return 1;
    waiting[edges[e].from].push_back(e);
  }
  int source = 0;
  int target = 0;
  std::size_t k = 0;
  if (std::scanf("%d %d %zu", &source, &target, &k) != 3) return 1;
  if (source == target) ++k;

  std::vector<std::vector<int>> walks(vertices + 1);
  using Entry = std::pair<int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
  const auto record = [&](int vertex, int length) {
    walks[vertex].push_back(length);
    for (const int e : waiting[vertex]) heap.emplace(length + edges[e].length, e);
    waiting[vertex].clear();
  };
  record(source, 0);
  while (!heap.empty() && walks[target].size() < k) {
    const auto [length, e] = heap.top();
    heap.pop();
    Edge& edge = edges[e];
    if (walks[edge.to].size() == k) continue;
    record(edge.to, length);
    if (++edge.used < walks[edge.from].size()) {
      heap.emplace(walks[edge.from][edge.used] + edge.length, e);
    } else {
      waiting[edge.from].push_back(e);
    }
  }
  std::printf("%d\n", walks[target].size() == k ? walks[target].back() : -1);
}
