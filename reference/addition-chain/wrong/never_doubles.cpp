// WRONG: after the opening 1 2, never adds a term to itself.
#include <iostream>

int n;
int chain[110];

bool search(int size, int limit) {
  if (size == limit) return chain[size - 1] == n;
  bool tried[110] = {};
  for (int i = size - 1; i >= 0; i--) {
    for (int j = i - 1; j >= 0; j--) {
      int sum = chain[i] + chain[j];
      if (sum > n || sum <= chain[size - 1] || tried[sum]) continue;
      tried[sum] = true;
      chain[size] = sum;
      if (search(size + 1, limit)) return true;
    }
  }
  return false;
}

int main() {
  chain[0] = 1;
  chain[1] = 2;
  while (std::cin >> n && n != 0) {
    int limit = n == 1 ? 1 : 2;
    while (n > 2 && !search(2, limit)) limit++;
    for (int i = 0; i < limit; i++) std::cout << chain[i] << ' ';
    std::cout << std::endl;
  }
}
