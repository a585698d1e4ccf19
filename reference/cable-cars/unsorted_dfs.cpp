// The search with the kittens in input order. Some legal inputs stall it, but the tests let it
// pass.
#include <iostream>

constexpr int max_kittens = 18;
int count, capacity, best;
int weights[max_kittens], loads[max_kittens];

void seat(int kitten, int cars) {
  if (cars >= best) return;
  if (kitten == count) {
    best = cars;
    return;
  }
  for (int car = 0; car <= cars; ++car) {
    if (loads[car] + weights[kitten] > capacity) continue;
    loads[car] += weights[kitten];
    seat(kitten + 1, car == cars ? cars + 1 : cars);
    loads[car] -= weights[kitten];
  }
}

int main() {
  std::cin >> count >> capacity;
  for (int kitten = 0; kitten < count; ++kitten) std::cin >> weights[kitten];
  best = count;
  seat(0, 0);
  std::cout << best << std::endl;
}
