// No search: fill the cars one after another. For each set of seated kittens, keep the fewest cars
// and, among those, the lightest last car.
#include <algorithm>
#include <iostream>
#include <utility>
#include <vector>

int main() {
  int count = 0;
  int capacity = 0;
  std::cin >> count >> capacity;
  std::vector<int> weights(count);
  for (int& weight : weights) std::cin >> weight;

  std::vector<std::pair<int, int>> best(1 << count, {count + 1, 0});
  best[0] = {1, 0};
  for (int seated = 0; seated < 1 << count; ++seated) {
    const auto [cars, load] = best[seated];
    for (int kitten = 0; kitten < count; ++kitten) {
      if ((seated >> kitten & 1) != 0) continue;
      const int weight = weights[kitten];
      const auto next =
          load + weight <= capacity ? std::pair(cars, load + weight) : std::pair(cars + 1, weight);
      best[seated | 1 << kitten] = std::min(best[seated | 1 << kitten], next);
    }
  }
  std::cout << best.back().first << '\n';
}
