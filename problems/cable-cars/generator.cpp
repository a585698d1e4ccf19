#include "kit/generator.hpp"

#include <algorithm>
#include <vector>

namespace {

using Weights = std::vector<int>;

void print(kit::Generator& g, int capacity, const Weights& weights) {
  g.line(weights.size(), capacity);
  for (const int weight : weights) g.line(weight);
}

// The usual search, with the kittens in the order given, for as long as its calls last.
struct Search {
  const Weights& weights;
  int capacity;
  int calls_left = 900000;
  int best = static_cast<int>(weights.size());
  Weights loads = Weights(weights.size());

  void seat(std::size_t kitten, int cars) {
    if (--calls_left < 0 || cars >= best) return;
    if (kitten == weights.size()) {
      best = cars;
      return;
    }
    for (int car = 0; car <= cars; ++car) {
      if (loads[car] + weights[kitten] > capacity) continue;
      loads[car] += weights[kitten];
      seat(kitten + 1, std::max(cars, car + 1));
      loads[car] -= weights[kitten];
    }
  }
};

bool is_fair(int capacity, const Weights& weights) {
  Weights falling = weights;
  std::sort(falling.rbegin(), falling.rend());
  const Weights rising(falling.rbegin(), falling.rend());
  const Weights backwards(weights.rbegin(), weights.rend());
  for (const Weights& order : {rising, weights, backwards, falling}) {
    Search search{order, capacity};
    search.seat(0, 0);
    if (search.calls_left < 0) return false;
  }
  return true;
}

// Draws until the search is quick in every order. If that takes long, it settles for fewer kittens.
template <typename Draw>
void print_fair(kit::Generator& g, Draw draw) {
  const int capacity = g.number("capacity");
  Weights weights = draw(capacity);
  for (int attempt = 0; !is_fair(capacity, weights); ++attempt) {
    if (attempt < 30) {
      weights = draw(capacity);
    } else {
      weights.pop_back();
    }
  }
  print(g, capacity, weights);
}

// `low` and `high` are percentages of the capacity.
void random_weights(kit::Generator& g) {
  print_fair(g, [&](long long capacity) {
    const long long low = capacity * g.number("low") / 100 + 1;
    const long long high = capacity * g.number("high") / 100;
    Weights weights(g.number("kittens"));
    for (int& weight : weights) weight = static_cast<int>(g.large(low, high));
    return weights;
  });
}

// Adds `kittens` weights of a like size that fill one car exactly.
void fill_car(kit::Generator& g, int capacity, int kittens, Weights& weights) {
  for (; kittens > 1; --kittens) {
    const int share = capacity / kittens;
    weights.push_back(g.integer(share - share / 3, share + share / 3));
    capacity -= weights.back();
  }
  weights.push_back(capacity);
}

void perfect(kit::Generator& g) {
  print_fair(g, [&](int capacity) {
    Weights weights;
    for (int car = 0; car < g.number("cars"); ++car)
      fill_car(g, capacity, g.number("each"), weights);
    g.shuffle(weights);
    return weights;
  });
}

void equal(kit::Generator& g) {
  print(g, g.number("capacity"), Weights(g.number("kittens"), g.number("weight")));
}

void explore(kit::Generator& g) {
  const int capacity = g.integer(1, g.number("capacity"));
  const int most = g.number("kittens");
  Weights weights;
  if (g.chance(50)) {
    g.repeat(1, most / 3, [&] { fill_car(g, capacity, std::min(capacity, 3), weights); });
    g.shuffle(weights);
  } else {
    g.repeat(1, most, [&] { weights.push_back(g.integer(1, capacity)); });
  }
  print(g, capacity, weights);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(
      argc, argv,
      {{"random", random_weights}, {"perfect", perfect}, {"equal", equal}, {"explore", explore}});
}
