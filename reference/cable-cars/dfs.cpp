// Depth-first search over the car that each kitten rides in, with four kinds of pruning.
#include <algorithm>
#include <iostream>
#include <vector>

int capacity;
std::vector<int> weights;
std::vector<int> loads;  // One for each car in use.
std::size_t best;

void seat(std::size_t kitten) {
  // The best so far: seating more kittens never frees a car.
  if (loads.size() >= best) return;
  if (kitten == weights.size()) {
    best = loads.size();
    return;
  }
  const int weight = weights[kitten];
  const std::size_t cars = loads.size();
  for (std::size_t car = 0; car < cars; ++car) {
    // Infeasibility: an overweight car stays overweight.
    if (loads[car] + weight > capacity) continue;
    loads[car] += weight;
    seat(kitten + 1);
    loads[car] -= weight;
  }
  // Equivalent branches: all empty cars are alike, so try only one.
  loads.push_back(weight);
  seat(kitten + 1);
  loads.pop_back();
}

int main() {
  std::size_t count = 0;
  std::cin >> count >> capacity;
  weights.resize(count);
  for (int& weight : weights) std::cin >> weight;
  // Search order: heavy kittens fit in few cars, which keeps the top of the tree narrow.
  std::sort(weights.rbegin(), weights.rend());
  best = count;
  seat(0);
  std::cout << best << '\n';
}
