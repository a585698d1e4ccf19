// WRONG: one search over all the gifts, which visits every subset that fits.
#include <algorithm>
#include <iostream>

int n;
long long capacity, best, weights[50];

void search(int next, long long total) {
  best = std::max(best, total);
  if (next == n || best == capacity) return;
  if (total + weights[next] <= capacity) search(next + 1, total + weights[next]);
  search(next + 1, total);
}

int main() {
  std::cin >> capacity >> n;
  for (int i = 0; i < n; i++) std::cin >> weights[i];
  std::sort(weights, weights + n);
  std::reverse(weights, weights + n);
  search(0, 0);
  std::cout << best << std::endl;
}
