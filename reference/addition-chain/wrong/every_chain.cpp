// WRONG: visits every chain, however long, and keeps the shortest.
#include <iostream>

int n, length;
int chain[110], best[110];

void search(int size) {
  if (chain[size - 1] == n && size < length) {
    length = size;
    for (int i = 0; i < size; i++) best[i] = chain[i];
  }
  bool tried[110] = {};
  for (int i = size - 1; i >= 0; i--) {
    for (int j = i; j >= 0; j--) {
      int sum = chain[i] + chain[j];
      if (sum > n || sum <= chain[size - 1] || tried[sum]) continue;
      tried[sum] = true;
      chain[size] = sum;
      search(size + 1);
    }
  }
}

int main() {
  chain[0] = 1;
  while (std::cin >> n && n != 0) {
    length = n + 1;
    search(1);
    for (int i = 0; i < length; i++) std::cout << best[i] << ' ';
    std::cout << std::endl;
  }
}
