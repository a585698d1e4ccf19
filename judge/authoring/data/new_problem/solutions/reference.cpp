// The best run that ends at a number either extends the best one before it, or starts there.
#include <algorithm>
#include <iostream>
#include <limits>

int main() {
  int count = 0;
  std::cin >> count;
  long long best = std::numeric_limits<long long>::min();
  long long ending_here = 0;
  for (int i = 0; i < count; ++i) {
    long long value = 0;
    std::cin >> value;
    ending_here = std::max(ending_here + value, value);
    best = std::max(best, ending_here);
  }
  std::cout << best << '\n';
}
