#include "kit/generator.hpp"

#include <numeric>
#include <vector>

namespace {

void print(kit::Generator& g, const std::vector<int>& targets) {
  for (const int n : targets) g.line(n);
  g.line(0);
}

// Every value from `low` to `high`, once each.
void range(kit::Generator& g) {
  std::vector<int> targets(g.number("high") - g.number("low") + 1);
  std::iota(targets.begin(), targets.end(), g.number("low"));
  if (g.number("shuffled", 0) != 0) g.shuffle(targets);
  print(g, targets);
}

void random_targets(kit::Generator& g) {
  std::vector<int> targets(g.number("cases"));
  for (int& n : targets) n = g.integer(1, g.number("high"));
  print(g, targets);
}

void explore(kit::Generator& g) {
  std::vector<int> targets;
  g.repeat(1, g.number("cases"), [&] { targets.push_back(g.integer(1, g.number("high"))); });
  print(g, targets);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"range", range}, {"random", random_targets}, {"explore", explore}});
}
