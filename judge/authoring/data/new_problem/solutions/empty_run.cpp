// Wrong: it prints 0, the sum of an empty run, when every number is negative.
#include <algorithm>
#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  long long best = 0;
  long long ending_here = 0;
  for (int i = 0; i < count; ++i) {
    long long value = 0;
    std::cin >> value;
    ending_here = std::max(ending_here + value, value);
    best = std::max(best, ending_here);
  }
  std::cout << best << '\n';
}
