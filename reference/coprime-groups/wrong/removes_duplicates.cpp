// WRONG: keeps one copy of each value.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int n, best;
int values[10];
std::vector<int> groups[10];

bool fits(int value, const std::vector<int>& group) {
  for (int member : group) {
    if (std::gcd(value, member) > 1) return false;
  }
  return true;
}

void dfs(int item, int open) {
  if (open >= best) return;
  if (item == n) {
    best = open;
    return;
  }
  for (int g = 0; g <= open; g++) {
    if (!fits(values[item], groups[g])) continue;
    groups[g].push_back(values[item]);
    dfs(item + 1, g == open ? open + 1 : open);
    groups[g].pop_back();
  }
}

int main() {
  std::cin >> n;
  for (int i = 0; i < n; i++) std::cin >> values[i];
  std::sort(values, values + n);
  n = std::unique(values, values + n) - values;
  best = n;
  dfs(0, 0);
  std::cout << best << std::endl;
}
