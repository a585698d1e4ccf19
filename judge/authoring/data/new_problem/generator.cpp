#include "kit/generator.hpp"

#include <vector>

namespace {

void print(kit::Generator& g, const std::vector<int>& values) {
  g.line(values.size());
  g.line(values);
}

void random_list(kit::Generator& g) {
  std::vector<int> values(g.number("count"));
  for (int& value : values) value = g.integer(g.number("low"), g.number("high"));
  print(g, values);
}

// Small inputs, for comparing solutions and for showing a learner where a program fails.
void explore(kit::Generator& g) {
  std::vector<int> values;
  g.repeat(1, g.number("count"), [&] {
    const int size = g.integer(0, 9);
    values.push_back(g.chance(50) ? -size : size);
  });
  print(g, values);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv, {{"random", random_list}, {"explore", explore}});
}
