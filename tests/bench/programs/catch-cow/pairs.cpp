#include <cstdio>
#include <iostream>
#include <queue>
using namespace std;

using State = pair<int, int>;
bool seen[100005];
queue<State> q;

void visit(int x, int time) {
  if (x < 0 || x > 100001 || seen[x]) return;
  seen[x] = true;
  q.push({x, time});
}

int main() {
  int n, k;
  scanf("%d%d", &n, &k);
  visit(n, 0);
  while (q.front().first != k) {
    State s = q.front();
    q.pop();
    visit(s.first + 1, s.second + 1);
    visit(s.first - 1, s.second + 1);
    visit(s.first << 1, s.second + 1);
  }
  printf("%d\n", q.front().second);
  return 0;
}
