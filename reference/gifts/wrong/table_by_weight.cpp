// WRONG: the knapsack table, with an entry for every total up to W.
#include <iostream>
#include <vector>

int main() {
  long long capacity;
  int n;
  std::cin >> capacity >> n;
  std::vector<char> reachable(capacity + 1);
  reachable[0] = true;
  for (int i = 0; i < n; i++) {
    long long weight;
    std::cin >> weight;
    for (long long total = capacity; total >= weight; total--) {
      if (reachable[total - weight]) reachable[total] = true;
    }
  }
  long long best = capacity;
  while (!reachable[best]) best--;
  std::cout << best << std::endl;
}
