#include "kit/generator.hpp"

#include <array>
#include <functional>
#include <numeric>
#include <queue>
#include <vector>

namespace {

struct Edge {
  int from;
  int to;
  int length;
};

// Vertices are numbered from 0 until they are printed.
struct Task {
  int vertices;
  int source;
  int target;
  int k;
  std::vector<Edge> edges = {};
};

void print(kit::Generator& g, const Task& task) {
  g.line(task.vertices, task.edges.size());
  for (const Edge& edge : task.edges) g.line(edge.from + 1, edge.to + 1, edge.length);
  g.line(task.source + 1, task.target + 1, task.k);
}

void print_shuffled(kit::Generator& g, Task task) {
  std::vector<int> label(task.vertices);
  std::iota(label.begin(), label.end(), 0);
  g.shuffle(label);
  g.shuffle(task.edges);
  for (Edge& edge : task.edges) edge = {label[edge.from], label[edge.to], edge.length};
  task.source = label[task.source];
  task.target = label[task.target];
  print(g, task);
}

constexpr int far = 1'000'000'000;

std::vector<int> distances_to_target(const Task& task) {
  std::vector<int> distance(task.vertices, far);
  distance[task.target] = 0;
  for (bool changed = true; changed;) {
    changed = false;
    for (const Edge& edge : task.edges) {
      if (distance[edge.to] + edge.length >= distance[edge.from]) continue;
      distance[edge.from] = distance[edge.to] + edge.length;
      changed = true;
    }
  }
  return distance;
}

// Whether the usual A*, which only stops queueing the vertices removed K times, queues few walks
// however it breaks ties: towards the shorter prefix, towards the longer, or by vertex.
bool is_fair(const Task& task) {
  constexpr int budget = 700'000;
  const std::vector<int> estimate = distances_to_target(task);
  std::vector<std::vector<Edge>> out(task.vertices);
  for (const Edge& edge : task.edges) out[edge.from].push_back(edge);
  const int k = task.k + (task.source == task.target ? 1 : 0);
  for (const int prefix_weight : {1, -1, 0}) {
    using Entry = std::array<int, 3>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    std::vector<int> removals(task.vertices);
    heap.push({estimate[task.source], 0, task.source});
    for (int queued = 0; !heap.empty() && removals[task.target] < k;) {
      const int vertex = heap.top()[2];
      const int prefix = heap.top()[0] - estimate[vertex];
      heap.pop();
      ++removals[vertex];
      for (const Edge& edge : out[vertex]) {
        if (removals[edge.to] >= k) continue;
        if (++queued > budget) return false;
        const int length = prefix + edge.length;
        heap.push({length + estimate[edge.to], prefix_weight * length, edge.to});
      }
    }
  }
  return true;
}

template <typename MakeTask>
void print_fair(kit::Generator& g, MakeTask make_task) {
  for (int attempt = 0; attempt < 100; ++attempt) {
    const Task task = make_task();
    if (is_fair(task)) return print_shuffled(g, task);
  }
  kit::fail("no fair graph was found");
}

void add_edge(kit::Generator& g, Task& task, int from, int to) {
  task.edges.push_back({from, to, g.integer(1, g.number("longest", g.number("max_length")))});
}

// Adds random edges among the first `among` vertices, up to the number that the test asks for.
void fill(kit::Generator& g, Task& task, int among) {
  for (int i = static_cast<int>(task.edges.size()), edges = g.number("edges"); i < edges; ++i) {
    const int from = g.integer(0, among - 1);
    const int to = g.integer(0, among - 1);
    add_edge(g, task, from, to);
  }
}

// A ring through all the vertices makes sure that the K-th walk exists.
void connected(kit::Generator& g) {
  const int n = g.number("vertices");
  print_fair(g, [&] {
    Task task{n, 0, g.number("closed", 0) != 0 ? 0 : n / 2, g.number("k")};
    for (int v = 0; v < n; ++v) add_edge(g, task, v, (v + 1) % n);
    fill(g, task, n);
    return task;
  });
}

// The target has an edge out but none in.
void unreachable(kit::Generator& g) {
  const int n = g.number("vertices");
  print_fair(g, [&] {
    Task task{n, 0, n - 1, g.number("k")};
    for (int v = 0; v < n; ++v) add_edge(g, task, v, (v + 1) % (n - 1));
    fill(g, task, n - 1);
    return task;
  });
}

// No cycles: a path through all the vertices, and edges that skip forwards along it.
void acyclic(kit::Generator& g) {
  const int n = g.number("vertices");
  print_fair(g, [&] {
    Task task{n, 0, n - 1, g.number("k")};
    for (int v = 1; v < n; ++v) add_edge(g, task, v - 1, v);
    for (int i = g.number("edges") - (n - 1); i > 0; --i) {
      const int from = g.integer(0, n - 2);
      const int to = g.integer(from + 1, n - 1);
      add_edge(g, task, from, to);
    }
    return task;
  });
}

// Exactly a * b * c walks, which all share the last two edges, so that those are needed K times.
void stages(kit::Generator& g) {
  Task task{1, 0, 0, g.number("k")};
  for (const int width : {g.number("a"), g.number("b"), g.number("c"), 1}) {
    const int from = task.target;
    task.target = task.vertices + width;
    for (int middle = task.vertices; middle < task.target; ++middle) {
      add_edge(g, task, from, middle);
      add_edge(g, task, middle, task.target);
    }
    task.vertices = task.target + 1;
  }
  print_shuffled(g, task);
}

// The largest possible answer.
void ring(kit::Generator& g) {
  const int n = g.number("max_vertices");
  Task task{n, 0, 0, g.number("max_k")};
  for (int v = 0; v < n; ++v) task.edges.push_back({v, (v + 1) % n, g.number("max_length")});
  print_shuffled(g, task);
}

void explore(kit::Generator& g) {
  const int n = g.integer(1, g.number("vertices"));
  const int source = g.integer(0, n - 1);
  const int target = g.integer(0, n - 1);
  Task task{n, source, target, g.integer(1, g.number("k"))};
  g.repeat(0, g.number("edges"), [&] {
    const int from = g.integer(0, n - 1);
    const int to = g.integer(0, n - 1);
    add_edge(g, task, from, to);
  });
  print(g, task);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"connected", connected},
                        {"unreachable", unreachable},
                        {"acyclic", acyclic},
                        {"stages", stages},
                        {"ring", ring},
                        {"explore", explore}});
}
