// Adds up every run.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
  int count = 0;
  std::cin >> count;
  std::vector<long long> values(count);
  for (long long& value : values) std::cin >> value;
  long long best = values[0];
  for (auto begin = values.begin(); begin != values.end(); ++begin) {
    for (auto last = begin; last != values.end(); ++last) {
      best = std::max(best, std::accumulate(begin, last + 1, 0LL));
    }
  }
  std::cout << best << '\n';
}
