// Adds up every subset. For small inputs only.
#include <iostream>
#include <vector>

int main() {
  long long capacity = 0;
  int gifts = 0;
  std::cin >> capacity >> gifts;
  std::vector<long long> weights(gifts);
  for (long long& weight : weights) std::cin >> weight;
  long long best = 0;
  for (long long subset = 0; subset < 1LL << gifts; ++subset) {
    long long total = 0;
    for (int gift = 0; gift < gifts; ++gift) total += (subset >> gift & 1) * weights[gift];
    if (total <= capacity && total > best) best = total;
  }
  std::cout << best << '\n';
}
