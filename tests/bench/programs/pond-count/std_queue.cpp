#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

int dx[8] = {-1, -1, -1, 0, 0, 1, 1, 1}, dy[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
char field[1005][1005];

int main() {
  int n, m, answer = 0;
  cin >> n >> m;
  for (int i = 1; i <= n; i++) cin >> (field[i] + 1);
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) {
      if (field[i][j] != 'W') continue;
      answer++;
      queue<pair<int, int>> q;
      q.push({i, j});
      field[i][j] = '.';
      while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (int d = 0; d < 8; d++) {
          int a = x + dx[d], b = y + dy[d];
          if (field[a][b] == 'W') field[a][b] = '.', q.push({a, b});
        }
      }
    }
  }
  cout << answer << endl;
}
