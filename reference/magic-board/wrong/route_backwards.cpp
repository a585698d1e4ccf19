// WRONG: prints the moves in the order in which it recovers them.
#include <algorithm>
#include <iostream>
#include <map>
#include <queue>
#include <string>
using namespace std;

string play(string s, char move) {
  if (move == 'A') return {s[7], s[6], s[5], s[4], s[3], s[2], s[1], s[0]};
  if (move == 'B') return {s[3], s[0], s[1], s[2], s[5], s[6], s[7], s[4]};
  return {s[0], s[6], s[1], s[3], s[4], s[2], s[5], s[7]};
}

int main() {
  string start = "12345678", target(8, ' ');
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
  cout << route.size() << endl;
  if (!route.empty()) cout << route << endl;
}
