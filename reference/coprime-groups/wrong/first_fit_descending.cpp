// WRONG: puts each number, largest first, in the first group that takes it.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int n;
int values[10];
std::vector<int> groups[10];

bool fits(int value, const std::vector<int>& group) {
  for (int member : group) {
    if (std::gcd(value, member) > 1) return false;
  }
  return true;
}

int main() {
  std::cin >> n;
  for (int i = 0; i < n; i++) std::cin >> values[i];
  std::sort(values, values + n);
  std::reverse(values, values + n);
  int open = 0;
  for (int i = 0; i < n; i++) {
    int g = 0;
    while (!fits(values[i], groups[g])) g++;
    groups[g].push_back(values[i]);
    if (g == open) open++;
  }
  std::cout << open << std::endl;
}
