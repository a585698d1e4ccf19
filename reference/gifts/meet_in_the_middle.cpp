// Meet in the middle: list the totals of the heavy half, then find the best partner among them for
// each total of the light half.
#include <algorithm>
#include <functional>
#include <iostream>
#include <vector>

long long capacity;
std::vector<long long> weights;

// Calls `visit` with `total` plus each subset of the gifts from `next` up to `end`, if it fits.
template <typename Visit>
void search(int next, int end, long long total, const Visit& visit) {
  if (total > capacity) return;  // Weights are positive, so more gifts cannot mend it.
  if (next == end) {
    visit(total);
    return;
  }
  search(next + 1, end, total, visit);
  search(next + 1, end, total + weights[next], visit);
}

int main() {
  int gifts = 0;
  std::cin >> capacity >> gifts;
  weights.resize(gifts);
  for (long long& weight : weights) std::cin >> weight;
  // Heavy gifts overflow the capacity soonest, which keeps the stored half small.
  std::sort(weights.begin(), weights.end(), std::greater<>());
  const int half = gifts / 2;

  std::vector<long long> heavy_totals;
  search(0, half, 0, [&](long long total) { heavy_totals.push_back(total); });
  std::sort(heavy_totals.begin(), heavy_totals.end());
  heavy_totals.erase(std::unique(heavy_totals.begin(), heavy_totals.end()), heavy_totals.end());

  long long best = 0;
  search(half, gifts, 0, [&](long long total) {
    // The empty subset's 0 always fits, so some total comes before the first that does not.
    const auto too_heavy =
        std::upper_bound(heavy_totals.begin(), heavy_totals.end(), capacity - total);
    best = std::max(best, total + *(too_heavy - 1));
  });
  std::cout << best << '\n';
}
