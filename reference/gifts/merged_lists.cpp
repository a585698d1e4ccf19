// No recursion: each half's totals are kept in order by merging, and two pointers pair them up.
#include <algorithm>
#include <iostream>
#include <iterator>
#include <vector>

using Totals = std::vector<long long>;

void add_gift(Totals& totals, long long weight, long long capacity) {
  Totals with_gift;
  for (const long long total : totals) {
    if (total + weight <= capacity) with_gift.push_back(total + weight);
  }
  Totals merged;
  std::set_union(totals.begin(), totals.end(), with_gift.begin(), with_gift.end(),
                 std::back_inserter(merged));
  totals.swap(merged);
}

int main() {
  long long capacity = 0;
  int gifts = 0;
  std::cin >> capacity >> gifts;
  Totals left = {0};
  Totals right = {0};
  for (int gift = 0; gift < gifts; ++gift) {
    long long weight = 0;
    std::cin >> weight;
    add_gift(left.size() <= right.size() ? left : right, weight, capacity);
  }
  long long best = 0;
  for (const long long total : left) {
    while (total + right.back() > capacity) right.pop_back();
    best = std::max(best, total + right.back());
  }
  std::cout << best << '\n';
}
