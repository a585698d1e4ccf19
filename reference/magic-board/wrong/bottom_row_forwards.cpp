// WRONG: reads the bottom row of the target from left to right.
#include <algorithm>
#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

string play(string s, char move) {
  if (move == 'A') return {s[4], s[5], s[6], s[7], s[0], s[1], s[2], s[3]};
  if (move == 'B') return {s[3], s[0], s[1], s[2], s[7], s[4], s[5], s[6]};
  return {s[0], s[5], s[1], s[3], s[4], s[6], s[2], s[7]};
}

int main() {
  string start = "12348765", target(8, ' ');
  for (int i = 0; i < 8; i++) cin >> target[i];
  map<string, pair<string, char>> from;
  queue<string> q;
  from[start] = {"", ' '};
  q.push(start);
  while (!from.count(target)) {
    string board = q.front();
    q.pop();
    for (char move : {'A', 'B', 'C'}) {
      string next = play(board, move);
      if (from.count(next)) continue;
      from[next] = {board, move};
      q.push(next);
    }
  }
  string route;
  for (string s = target; s != start; s = from[s].first) route += from[s].second;
  reverse(route.begin(), route.end());
  cout << route.size() << endl;
  if (!route.empty()) cout << route << endl;
}
