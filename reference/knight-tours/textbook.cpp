// The usual form, which tests all eight jumps against the edges at every step.
#include <cstring>
#include <iostream>

const int dx[] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int dy[] = {1, 2, 2, 1, -1, -2, -2, -1};
int n, m, tours;
bool used[10][10];

void dfs(int x, int y, int length) {
  if (length == n * m) {
    tours++;
    return;
  }
  for (int i = 0; i < 8; i++) {
    int a = x + dx[i], b = y + dy[i];
    if (a < 0 || a >= n || b < 0 || b >= m || used[a][b]) continue;
    used[a][b] = true;
    dfs(a, b, length + 1);
    used[a][b] = false;
  }
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases--) {
    int x, y;
    std::cin >> n >> m >> x >> y;
    std::memset(used, 0, sizeof used);
    used[x][y] = true;
    tours = 0;
    dfs(x, y, 1);
    std::cout << tours << std::endl;
  }
}
