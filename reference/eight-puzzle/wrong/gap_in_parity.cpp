// WRONG: counts the gap among the inversions.
#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

const string goal = "12345678x";
const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
const char names[] = "urdl";

int estimate(const string& board) {
  int sum = 0;
  for (int i = 0; i < 9; i++) {
    if (board[i] == 'x') continue;
    int home = board[i] - '1';
    sum += abs(i / 3 - home / 3) + abs(i % 3 - home % 3);
  }
  return sum;
}

string search(const string& start) {
  unordered_map<string, int> dist;
  unordered_map<string, pair<string, char>> from;
  priority_queue<pair<int, string>, vector<pair<int, string>>, greater<>> heap;
  dist[start] = 0;
  heap.emplace(estimate(start), start);
  while (!heap.empty() && heap.top().second != goal) {
    string board = heap.top().second;
    heap.pop();
    int gap = board.find('x'), steps = dist[board] + 1;
    for (int i = 0; i < 4; i++) {
      int r = gap / 3 + dr[i], c = gap % 3 + dc[i];
      if (r < 0 || r > 2 || c < 0 || c > 2) continue;
      string next = board;
      swap(next[gap], next[r * 3 + c]);
      if (dist.count(next) && dist[next] <= steps) continue;
      dist[next] = steps;
      from[next] = {board, names[i]};
      heap.emplace(steps + estimate(next), next);
    }
  }
  if (heap.empty()) return "unsolvable";
  string route;
  for (string s = goal; s != start; s = from[s].first) route += from[s].second;
  reverse(route.begin(), route.end());
  return route;
}

int main() {
  string start(9, ' ');
  for (char& cell : start) cin >> cell;
  int inversions = 0;
  for (int i = 0; i < 9; i++) {
    for (int j = i + 1; j < 9; j++) {
      if (start[i] > start[j]) inversions++;
    }
  }
  cout << (inversions % 2 == 0 ? search(start) : "unsolvable") << endl;
}
