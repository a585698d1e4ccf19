// WRONG: expands a vertex any number of times.
#include <functional>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

const int max_n = 1010, inf = 0x3f3f3f3f;
vector<pair<int, int>> graph[max_n], reversed[max_n];
int n, m, s, t, k, dist[max_n], removed[max_n];

void dijkstra() {
  for (int v = 1; v <= n; v++) dist[v] = inf;
  priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
  dist[t] = 0;
  heap.emplace(0, t);
  while (!heap.empty()) {
    auto [d, v] = heap.top();
    heap.pop();
    if (d > dist[v]) continue;
    for (auto [to, length] : reversed[v]) {
      if (d + length >= dist[to]) continue;
      dist[to] = d + length;
      heap.emplace(dist[to], to);
    }
  }
}

int a_star() {
  priority_queue<tuple<int, int, int>, vector<tuple<int, int, int>>, greater<>> heap;
  heap.emplace(dist[s], 0, s);
  while (!heap.empty()) {
    auto [total, d, v] = heap.top();
    heap.pop();
    removed[v]++;
    if (removed[t] == k) return d;
    for (auto [to, length] : graph[v]) {
      heap.emplace(d + length + dist[to], d + length, to);
    }
  }
  return -1;
}

int main() {
  cin >> n >> m;
  for (int i = 0; i < m; i++) {
    int a, b, length;
    cin >> a >> b >> length;
    graph[a].emplace_back(b, length);
    reversed[b].emplace_back(a, length);
  }
  cin >> s >> t >> k;
  if (s == t) k++;
  dijkstra();
  cout << a_star() << endl;
}
