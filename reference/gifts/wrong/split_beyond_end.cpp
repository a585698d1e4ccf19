// WRONG: splits at N / 2 + 2, which is past the last gift when N is 1 or 2.
#include <algorithm>
#include <iostream>

int capacity, n, half, stored;
long long best;
int weights[50];
int totals[(1 << 25) + 1];

void list_totals(int next, int total) {
  if (next == half) {
    totals[stored++] = total;
    return;
  }
  if (1LL * total + weights[next] <= capacity) list_totals(next + 1, total + weights[next]);
  list_totals(next + 1, total);
}

void match_totals(int next, int total) {
  if (next == n) {
    int low = 0, high = stored - 1;
    while (low < high) {
      int middle = (low + high + 1) / 2;
      if (totals[middle] <= capacity - total) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    if (totals[low] <= capacity - total) best = std::max(best, 1LL * total + totals[low]);
    return;
  }
  if (1LL * total + weights[next] <= capacity) match_totals(next + 1, total + weights[next]);
  match_totals(next + 1, total);
}

int main() {
  std::cin >> capacity >> n;
  for (int i = 0; i < n; i++) std::cin >> weights[i];
  std::sort(weights, weights + n);
  std::reverse(weights, weights + n);
  half = n / 2 + 2;
  list_totals(0, 0);
  std::sort(totals, totals + stored);
  stored = std::unique(totals, totals + stored) - totals;
  match_totals(half, 0);
  std::cout << best << std::endl;
}
