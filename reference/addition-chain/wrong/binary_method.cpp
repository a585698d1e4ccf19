// WRONG: doubles and adds one, following the binary digits of n.
#include <iostream>

void print_chain(int n) {
  if (n > 1) print_chain(n % 2 == 0 ? n / 2 : n - 1);
  std::cout << n << ' ';
}

int main() {
  int n;
  while (std::cin >> n && n != 0) {
    print_chain(n);
    std::cout << std::endl;
  }
}
