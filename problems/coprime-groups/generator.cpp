#include "kit/generator.hpp"

#include <array>
#include <vector>

namespace {

constexpr std::array small_primes = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
constexpr std::array large_primes = {9973, 9967, 9949, 9941, 9931, 9929, 9923, 9907, 9901, 9887};

void print(kit::Generator& g, const std::vector<int>& values) {
  g.line(values.size());
  g.line(values);
}

// A product of `factors` of the first `primes` primes, less any that would make it too large.
int product(kit::Generator& g, int primes, int factors) {
  int value = 1;
  for (int i = 0; i < factors; ++i) {
    const int prime = small_primes[g.integer(0, primes - 1)];
    if (value * prime <= g.number("max_value")) value *= prime;
  }
  return value;
}

void random_values(kit::Generator& g) {
  std::vector<int> values(g.number("count"));
  for (int& value : values) value = g.integer(1, g.number("max_value"));
  print(g, values);
}

// Each prime divides at most one member of each hidden group, so `groups` groups are enough. That
// also keeps out the inputs where nearly all pairs clash, on which many searches are slowest.
void planted(kit::Generator& g) {
  const int count = g.number("count");
  const int groups = g.number("groups");
  std::vector<int> values(count, 1);
  for (const int prime : small_primes) {
    for (int group = 0; group < groups; ++group) {
      int& value = values[group + groups * g.integer(0, (count - 1 - group) / groups)];
      if (g.chance(80) && value * prime <= g.number("max_value")) value *= prime;
    }
  }
  g.shuffle(values);
  print(g, values);
}

void explore(kit::Generator& g) {
  enum Style : char { any_factors, two_factors, any_value, nearly_coprime };
  constexpr std::array styles = {any_factors, two_factors, two_factors,
                                 two_factors, any_value,   nearly_coprime};
  const Style style = g.pick(styles);
  const int most = g.number("count");
  const int least = g.chance(60) ? most : 1;
  std::vector<int> values;
  g.repeat(least, most, [&] {
    if (style == any_factors) {
      const int factors = g.integer(0, 4);
      values.push_back(product(g, 7, factors));
    } else if (style == two_factors) {
      const int first = g.integer(0, 5);
      const int second = g.integer(1, 5);
      values.push_back(small_primes[first] * small_primes[(first + second) % 6]);
    } else if (style == any_value) {
      values.push_back(g.integer(1, g.number("max_value")));
    } else {
      values.push_back(large_primes[values.size()]);
    }
  });
  if (style == nearly_coprime) values.back() = g.pick(values);
  print(g, values);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"random", random_values}, {"planted", planted}, {"explore", explore}});
}
