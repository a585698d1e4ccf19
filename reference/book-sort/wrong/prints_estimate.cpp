// WRONG: takes the estimate for the answer.
#include <iostream>

int n;
int shelf[15];

int estimate() {
  int breaks = 0;
  for (int i = 0; i + 1 < n; i++) {
    if (shelf[i + 1] != shelf[i] + 1) breaks++;
  }
  return (breaks + 2) / 3;
}

int main() {
  int cases = 0;
  std::cin >> cases;
  while (cases--) {
    std::cin >> n;
    for (int i = 0; i < n; i++) std::cin >> shelf[i];
    int moves = estimate();
    if (moves >= 5) {
      std::cout << "5 or more" << std::endl;
    } else {
      std::cout << moves << std::endl;
    }
  }
}
