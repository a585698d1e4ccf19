// The usual form of filling one group at a time. Any number may open a group, so the same groups
// are found in every order.
#include <iostream>

int n, best;
int values[10], groups[11][10];
bool placed[10];

int gcd(int a, int b) { return b == 0 ? a : gcd(b, a % b); }

bool fits(int value, int group, int size) {
  for (int i = 0; i < size; i++) {
    if (gcd(value, groups[group][i]) > 1) return false;
  }
  return true;
}

void dfs(int group, int size, int done, int from) {
  if (group >= best) return;
  if (done == n) {
    best = group;
    return;
  }
  bool full = true;
  for (int i = from; i < n; i++) {
    if (placed[i] || !fits(values[i], group, size)) continue;
    placed[i] = true;
    groups[group][size] = values[i];
    dfs(group, size + 1, done + 1, i + 1);
    placed[i] = false;
    full = false;
  }
  if (full) dfs(group + 1, 0, done, 0);
}

int main() {
  std::cin >> n;
  for (int i = 0; i < n; i++) std::cin >> values[i];
  best = n;
  dfs(1, 0, 0, 0);
  std::cout << best << std::endl;
}
