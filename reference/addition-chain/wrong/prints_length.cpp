// WRONG: prints the number of terms before each chain.
#include <iostream>

int n;
int chain[110];

bool search(int size, int limit) {
  if (size == limit) return chain[size - 1] == n;
  bool tried[110] = {};
  for (int i = size - 1; i >= 0; i--) {
    for (int j = i; j >= 0; j--) {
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
  while (std::cin >> n && n != 0) {
    int limit = 1;
    while (!search(1, limit)) limit++;
    std::cout << limit << std::endl;
    for (int i = 0; i < limit; i++) std::cout << chain[i] << ' ';
    std::cout << std::endl;
  }
}
