// The search as it is usually written, with each cut made on entering the next call.
#include <algorithm>
#include <cmath>
#include <iostream>

constexpr int none = 1000000000;
int n, m, best = none;
int min_volume[25], min_area[25];

void stack(int u, int volume, int area, int last_r, int last_h) {
  if (volume + min_volume[u] > n) return;
  if (area + min_area[u] >= best) return;
  if (area + 2 * (n - volume) / last_r >= best) return;
  if (u == 0) {
    if (volume == n) best = area;
    return;
  }
  for (int r = std::min(last_r - 1, static_cast<int>(std::sqrt(n - volume))); r >= u; r--) {
    for (int h = std::min(last_h - 1, (n - volume) / r / r); h >= u; h--) {
      const int top = u == m ? r * r : 0;
      stack(u - 1, volume + r * r * h, area + top + 2 * r * h, r, h);
    }
  }
}

int main() {
  std::cin >> n >> m;
  for (int u = 1; u <= m; u++) {
    min_volume[u] = min_volume[u - 1] + u * u * u;
    min_area[u] = min_area[u - 1] + 2 * u * u;
  }
  stack(m, 0, 0, none, none);
  std::cout << (best == none ? 0 : best) << std::endl;
}
