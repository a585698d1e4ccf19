#include "kit/generator.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace {

using Weights = std::vector<long long>;

void print(kit::Generator& g, long long capacity, const Weights& weights) {
  g.line(capacity, weights.size());
  for (const long long weight : weights) g.line(weight);
}

// Multiples of `unit` between capacity / `light` and capacity / `heavy`, in random order. One comes
// from each equal slice of that range, so the number of subsets that fit, which is what any order
// of search pays for, hardly depends on the seed.
Weights spread_weights(kit::Generator& g, long long capacity, int unit) {
  const int gifts = g.number("gifts");
  const long long low = capacity / g.number("light") / unit;
  const long long span = capacity / g.number("heavy") / unit - low;
  Weights weights(gifts);
  for (int i = 0; i < gifts; ++i) {
    weights[i] = unit * (low + g.large(span * i / gifts, span * (i + 1) / gifts));
  }
  g.shuffle(weights);
  return weights;
}

// Even weights and an odd capacity: no search can stop early at an exact fit.
void spread(kit::Generator& g) {
  const long long top = g.number("capacity");
  const long long capacity = g.large(top - top / 10, top) | 1;
  print(g, capacity, spread_weights(g, capacity, 2));
}

// Many gifts make nearly every total, so a search that loses some still finds the best. Here the
// best needs every one of a few chosen gifts: they are 2 more than a multiple of the unit, the
// rest are multiples, and the capacity is just above the total of the chosen.
void needle(kit::Generator& g) {
  constexpr int unit = 128;
  const long long room = g.number("max_weight") - unit;
  Weights weights = spread_weights(g, room, unit);
  long long total = 0;
  for (long long& weight : weights) {
    if (total + weight > room) continue;
    weight += 2;
    total += weight;
  }
  g.shuffle(weights);
  const long long gap = 2 * g.large(0, 9) + 1;
  print(g, total + gap, weights);
}

void equal_weights(kit::Generator& g) {
  const long long capacity = g.number("max_weight");
  const long long weight = g.large(capacity / 7, capacity / 5);
  print(g, capacity, Weights(g.number("gifts"), weight));
}

void explore(kit::Generator& g) {
  const long long top = g.number("scale");
  const auto draw = [&](long long low, long long high) {
    return g.chance(10) ? high : g.large(low, high);
  };
  const long long heaviest = top / g.integer(1, 3);
  const long long lightest = g.chance(50) ? heaviest / 2 : 1;
  Weights weights;
  g.repeat(1, g.number("gifts"), [&] { weights.push_back(draw(lightest, heaviest)); });
  if (!g.chance(40)) {
    print(g, draw(1, top), weights);
    return;
  }
  // The lightest few fit exactly.
  Weights sorted = weights;
  std::sort(sorted.begin(), sorted.end());
  const int taken = g.integer(1, static_cast<int>(sorted.size() + 1) / 2);
  const long long total = std::accumulate(sorted.begin(), sorted.begin() + taken, 0LL);
  print(g, std::min(total, top), weights);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(
      argc, argv,
      {{"spread", spread}, {"needle", needle}, {"equal", equal_weights}, {"explore", explore}});
}
