// No search and no bounds on area: a knapsack over the radii from wide to narrow, in which each
// radius gives at most one layer.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <vector>

using Areas =
    std::vector<std::uint16_t>;  // The least area for each volume. Empty if there is none.
constexpr int none = UINT16_MAX;

int main() {
  int total = 0;
  int layers = 0;
  std::cin >> total >> layers;
  // The bottom layer is the tallest, and its radius is at least the number of layers.
  const int tallest = total / (layers * layers);
  // cakes[k][h] holds the cakes of k layers, all wider than the current radius, with the top h
  // high.
  std::vector<std::vector<Areas>> cakes(layers, std::vector<Areas>(tallest + 2));
  int best = none;
  for (int radius = total; radius >= 1; --radius) {
    const int base = radius * radius;
    if (base > total) continue;
    for (int below = layers - 1; below >= 0; --below) {
      Areas taller(total + 1, none);  // The cakes whose top is taller than the current height.
      if (below == 0) taller[0] = base;
      for (int height = std::min(tallest, total / base); height >= 1; --height) {
        const Areas& joining = cakes[below][height + 1];
        for (std::size_t v = 0; v < joining.size(); ++v)
          taller[v] = std::min(taller[v], joining[v]);
        const int volume = base * height;
        const int side = 2 * radius * height;
        if (below + 1 == layers) {
          best = std::min(best, taller[total - volume] + side);
          continue;
        }
        Areas& grown = cakes[below + 1][height];
        grown.resize(total + 1, none);
        for (int v = volume; v <= total; ++v) {
          grown[v] = std::min<int>(grown[v], taller[v - volume] + side);
        }
      }
    }
  }
  std::cout << (best == none ? 0 : best) << '\n';
}
