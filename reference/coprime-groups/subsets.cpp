// No search: the fewest groups for each subset, from those for smaller subsets.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
  int count = 0;
  std::cin >> count;
  std::vector<int> values(count);
  for (int& value : values) std::cin >> value;

  std::vector<bool> coprime(1 << count, true);
  std::vector<int> fewest(1 << count, count);
  fewest[0] = 0;
  for (int set = 1; set < 1 << count; ++set) {
    for (int i = 0; i < count; ++i) {
      for (int j = 0; j < i; ++j) {
        const bool both = (set >> i & set >> j & 1) != 0;
        if (both && std::gcd(values[i], values[j]) > 1) coprime[set] = false;
      }
    }
    for (int group = set; group != 0; group = (group - 1) & set) {
      if (coprime[group]) fewest[set] = std::min(fewest[set], fewest[set ^ group] + 1);
    }
  }
  std::cout << fewest.back() << '\n';
}
