// WRONG: lets a layer be as tall as the one below.
#include <algorithm>
#include <cmath>
#include <iostream>
using namespace std;

const int INF = 1000000000;
int n, m, best = INF;
int min_volume[25], min_area[25];

void dfs(int u, int volume, int area, int last_r, int last_h) {
  if (volume + min_volume[u] > n) return;
  if (area + min_area[u] >= best) return;
  if (area + 2 * (n - volume) / last_r >= best) return;
  if (u == 0) {
    if (volume == n) best = area;
    return;
  }
  for (int r = min(last_r - 1, (int)sqrt(n - volume)); r >= u; r--) {
    for (int h = min(last_h, (n - volume) / r / r); h >= u; h--) {
      int top = u == m ? r * r : 0;
      dfs(u - 1, volume + r * r * h, area + top + 2 * r * h, r, h);
    }
  }
}

int main() {
  cin >> n >> m;
  for (int u = 1; u <= m; u++) {
    min_volume[u] = min_volume[u - 1] + u * u * u;
    min_area[u] = min_area[u - 1] + 2 * u * u;
  }
  dfs(m, 0, 0, INF, INF);
  cout << (best == INF ? 0 : best) << endl;
}
