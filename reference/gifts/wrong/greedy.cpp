// WRONG: takes the heaviest gift that still fits, again and again.
#include <algorithm>
#include <iostream>

long long weights[50];

int main() {
  long long capacity, total = 0;
  int n;
  std::cin >> capacity >> n;
  for (int i = 0; i < n; i++) std::cin >> weights[i];
  std::sort(weights, weights + n);
  for (int i = n - 1; i >= 0; i--) {
    if (total + weights[i] <= capacity) total += weights[i];
  }
  std::cout << total << std::endl;
}
