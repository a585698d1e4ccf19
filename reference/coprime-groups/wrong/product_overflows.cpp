// WRONG: keeps the product of each group, which overflows.
#include <iostream>
#include <numeric>

int n, best;
int values[10];
unsigned long long product[10] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1};

void dfs(int item, int open) {
  if (open >= best) return;
  if (item == n) {
    best = open;
    return;
  }
  for (int g = 0; g <= open; g++) {
    if (std::gcd(product[g], values[item]) > 1) continue;
    unsigned long long before = product[g];
    product[g] *= values[item];
    dfs(item + 1, g == open ? open + 1 : open);
    product[g] = before;
  }
}

int main() {
  std::cin >> n;
  for (int i = 0; i < n; i++) std::cin >> values[i];
  best = n;
  dfs(0, 0);
  std::cout << best << std::endl;
}
