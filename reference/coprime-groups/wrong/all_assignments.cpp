// WRONG: tries all n^n assignments, and checks each only when it is complete.
#include <algorithm>
#include <iostream>
#include <numeric>

int n, best;
int values[10], group_of[10];

void dfs(int item) {
  if (item == n) {
    for (int i = 0; i < n; i++) {
      for (int j = 0; j < i; j++) {
        if (group_of[i] == group_of[j] && std::gcd(values[i], values[j]) > 1) return;
      }
    }
    best = std::min(best, *std::max_element(group_of, group_of + n));
    return;
  }
  for (int g = 1; g <= n; g++) {
    group_of[item] = g;
    dfs(item + 1);
  }
}

int main() {
  std::cin >> n;
  for (int i = 0; i < n; i++) std::cin >> values[i];
  best = n;
  dfs(0);
  std::cout << best << std::endl;
}
