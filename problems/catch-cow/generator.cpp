#include "kit/generator.hpp"

namespace {

// The farmer is at most `farmer`, and the cow lies between that and `cow`.
void cow_ahead(kit::Generator& g) {
  const int farmer = g.integer(0, g.number("farmer"));
  const int cow = g.integer(g.number("farmer") + 1, g.number("cow"));
  g.line(farmer, cow);
}

void cow_behind(kit::Generator& g) {
  const int farmer = g.integer(1, g.number("max_position"));
  const int cow = g.integer(0, farmer - 1);
  g.line(farmer, cow);
}

// Often at an end of the range or next to one.
int any_position(kit::Generator& g, int most) {
  if (!g.chance(25)) return g.integer(0, most);
  const int offset = g.integer(0, 1);
  return g.chance(50) ? most - offset : offset;
}

void explore(kit::Generator& g) {
  const int farmer = any_position(g, g.number("most"));
  const int cow = any_position(g, g.number("most"));
  g.line(farmer, cow);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"ahead", cow_ahead}, {"behind", cow_behind}, {"explore", explore}});
}
