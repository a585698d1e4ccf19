// WRONG: takes two numbers to be coprime unless one divides the other.
#include <iostream>
#include <vector>

int n, best;
int values[10];
std::vector<int> groups[10];

bool fits(int value, const std::vector<int>& group) {
  for (int member : group) {
    if (value > 1 && member > 1 && (value % member == 0 || member % value == 0)) return false;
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
  best = n;
  dfs(0, 0);
  std::cout << best << std::endl;
}
