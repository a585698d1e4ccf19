#include "kit/generator.hpp"

#include <algorithm>

namespace {

void print(kit::Generator& g, int volume, int layers) {
  g.line(volume);
  g.line(layers);
}

void random_cake(kit::Generator& g) {
  print(g, g.integer(g.number("low"), g.number("high")), g.number("layers"));
}

// Often the volume of a real cake, since a tall stack can have few of the small volumes.
void explore(kit::Generator& g) {
  const int most = g.number("volume");
  if (!g.chance(50)) {
    const int layers = g.integer(1, g.number("layers"));
    print(g, g.integer(1, most), layers);
    return;
  }
  int radius = 0;
  int height = 0;
  int volume = 0;
  const int layers = g.repeat(1, g.number("layers"), [&] {
    radius += g.integer(1, 2);
    height += g.integer(1, 2);
    volume += radius * radius * height;
  });
  print(g, std::min(volume, most), layers);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv, {{"random", random_cake}, {"explore", explore}});
}
