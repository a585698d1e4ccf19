// WRONG: deepens with no estimate, so it tries every sequence of four moves.
#include <cstring>
#include <iostream>

int n;
int shelf[15];

bool sorted() {
  for (int i = 0; i < n; i++) {
    if (shelf[i] != i + 1) return false;
  }
  return true;
}

bool search(int depth, int limit) {
  if (depth == limit) return sorted();
  int saved[15];
  for (int length = 1; length < n; length++) {
    for (int left = 0; left + length < n; left++) {
      for (int last = left + length; last < n; last++) {
        std::memcpy(saved, shelf, sizeof shelf);
        int to = left;
        for (int from = left + length; from <= last; from++) shelf[to++] = saved[from];
        for (int from = left; from < left + length; from++) shelf[to++] = saved[from];
        if (search(depth + 1, limit)) return true;
        std::memcpy(shelf, saved, sizeof shelf);
      }
    }
  }
  return false;
}

int main() {
  int cases = 0;
  std::cin >> cases;
  while (cases--) {
    std::cin >> n;
    for (int i = 0; i < n; i++) std::cin >> shelf[i];
    int limit = 0;
    while (limit < 5 && !search(0, limit)) limit++;
    if (limit == 5) {
      std::cout << "5 or more" << std::endl;
    } else {
      std::cout << limit << std::endl;
    }
  }
}
