#include <algorithm>
#include <cstdio>
#include <cstring>
#include <iostream>
using namespace std;

char s[1005][1005];
int parent[1005 * 1005], groups;

int root(int x) {
  while (parent[x] != x) x = parent[x] = parent[parent[x]];
  return x;
}

void join(int i, int j, int x, int y) {
  if (s[x][y] != 'W') return;
  int a = root(i * 1005 + j), b = root(x * 1005 + y);
  if (a != b) parent[a] = b, groups--;
}

int main() {
  int n, m;
  scanf("%d %d", &n, &m);
  for (int i = 1; i <= n; i++) {
    scanf("%s", s[i] + 1);
    for (int j = 1; j <= m; j++) {
      if (s[i][j] != 'W') continue;
      parent[i * 1005 + j] = i * 1005 + j;
      groups++;
      join(i, j, i, j - 1);
      for (int k = -1; k <= 1; k++) join(i, j, i - 1, j + k);
    }
  }
  printf("%d\n", groups);
}
