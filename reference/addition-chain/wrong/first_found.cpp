// WRONG: prints the first chain that a search with no depth limit finds.
#include <iostream>

int n, length;
int chain[110];

bool search(int size) {
  if (chain[size - 1] == n) {
    length = size;
    return true;
  }
  bool tried[110] = {};
  for (int i = size - 1; i >= 0; i--) {
    for (int j = i; j >= 0; j--) {
      int sum = chain[i] + chain[j];
      if (sum > n || sum <= chain[size - 1] || tried[sum]) continue;
      tried[sum] = true;
      chain[size] = sum;
      if (search(size + 1)) return true;
    }
  }
  return false;
}

int main() {
  chain[0] = 1;
  while (std::cin >> n && n != 0) {
    search(1);
    for (int i = 0; i < length; i++) std::cout << chain[i] << ' ';
    std::cout << std::endl;
  }
}
