// WRONG: uses the rules from left to right on B's side too.
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

using Distances = unordered_map<string, int>;
vector<string> lefts, rights;

int expand(queue<string>& q, Distances& mine, Distances& theirs, const vector<string>& from,
           const vector<string>& to) {
  for (size_t count = q.size(); count > 0; count--) {
    string text = q.front();
    q.pop();
    for (size_t rule = 0; rule < from.size(); rule++) {
      for (size_t at = 0; at < text.size(); at++) {
        if (text.substr(at, from[rule].size()) != from[rule]) continue;
        string next = text.substr(0, at) + to[rule] + text.substr(at + from[rule].size());
        if (theirs.count(next)) return mine[text] + 1 + theirs[next];
        if (mine.count(next)) continue;
        mine[next] = mine[text] + 1;
        q.push(next);
      }
    }
  }
  return -1;
}

int search(const string& a, const string& b) {
  if (a == b) return 0;
  queue<string> qa, qb;
  Distances da, db;
  qa.push(a);
  qb.push(b);
  da[a] = db[b] = 0;
  for (int layers = 0; layers < 10 && !qa.empty() && !qb.empty(); layers++) {
    int steps = qa.size() <= qb.size() ? expand(qa, da, db, lefts, rights)
                                       : expand(qb, db, da, lefts, rights);
    if (steps != -1) return steps;
  }
  return -1;
}

int main() {
  string a, b, left, right;
  cin >> a >> b;
  while (cin >> left >> right) {
    lefts.push_back(left);
    rights.push_back(right);
  }
  int steps = search(a, b);
  if (steps == -1) {
    cout << "NO ANSWER!" << endl;
  } else {
    cout << steps << endl;
  }
}
