#include <iostream>
using namespace std;

int n, m;
char a[1002][1002];

void dfs(int x, int y) {
  a[x][y] = '.';
  for (int i = -1; i <= 1; i++) {
    for (int j = -1; j <= 1; j++) {
      if (a[x + i][y + j] == 'W') dfs(x + i, y + j);
    }
  }
}

int main() {
  cin >> n >> m;
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) cin >> a[i][j];
  }
  int total = 0;
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) {
      if (a[i][j] == 'W') dfs(i, j), total++;
    }
  }
  cout << total;
}
