// WRONG: queues a board again however often it has been seen.
#include <iostream>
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
  queue<pair<string, string>> q;
  q.push({start, ""});
  while (q.front().first != target) {
    auto [board, route] = q.front();
    q.pop();
    for (char move : {'A', 'B', 'C'}) q.push({play(board, move), route + move});
  }
  string route = q.front().second;
  cout << route.size() << endl;
  if (!route.empty()) cout << route << endl;
}
