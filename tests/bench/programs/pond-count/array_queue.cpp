#include <algorithm>
#include <cstring>
#include <iostream>
using namespace std;

const int side = 1010;
int n, m;
char g[side][side];
bool st[side][side];
pair<int, int> q[side * side];

void bfs(int sx, int sy) {
  int head = 0, tail = 0;
  q[0] = {sx, sy};
  st[sx][sy] = true;
  while (head <= tail) {
    pair<int, int> t = q[head++];
    for (int i = t.first - 1; i <= t.first + 1; i++) {
      for (int j = t.second - 1; j <= t.second + 1; j++) {
        if (i < 0 || i >= n || j < 0 || j >= m) continue;
        if (g[i][j] == '.' || st[i][j]) continue;
        q[++tail] = {i, j};
        st[i][j] = true;
      }
    }
  }
}

int main() {
  scanf("%d%d", &n, &m);
  for (int i = 0; i < n; i++) scanf("%s", g[i]);
  int ponds = 0;
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < m; j++) {
      if (g[i][j] == 'W' && !st[i][j]) bfs(i, j), ponds++;
    }
  }
  printf("%d\n", ponds);
  return 0;
}
