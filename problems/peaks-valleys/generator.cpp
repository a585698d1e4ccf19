#include "kit/generator.hpp"

#include <numeric>
#include <vector>

namespace {

// Asks `height_at(row, column)` about each cell in reading order.
template <typename HeightAt>
void print_map(kit::Generator& g, int side, HeightAt height_at) {
  g.line(side);
  std::vector<int> heights(side);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) heights[column] = height_at(row, column);
    g.line(heights);
  }
}

void random_heights(kit::Generator& g) {
  const int highest = g.number("highest");
  print_map(g, g.number("side"), [&](int, int) { return g.integer(0, highest); });
}

// Every cell is a region of its own.
void distinct(kit::Generator& g) {
  const int side = g.number("side");
  std::vector<int> heights(side * side);
  std::iota(heights.begin(), heights.end(), 0);
  g.shuffle(heights);
  print_map(g, side, [&](int row, int column) { return heights[row * side + column]; });
}

void chessboard(kit::Generator& g) {
  const int max_height = g.number("max_height");
  print_map(g, g.number("side"),
            [&](int row, int column) { return (row + column) % 2 * max_height; });
}

// Flat at the greatest height, but for a dent in the very last cell: the longest input of all.
void plateau(kit::Generator& g) {
  const int side = g.number("side");
  const int max_height = g.number("max_height");
  print_map(g, side, [&](int row, int column) {
    return row == side - 1 && column == side - 1 ? max_height - 1 : max_height;
  });
}

// One ridge, a single cell wide, that runs down and up the columns in turn.
void serpentine(kit::Generator& g) {
  const int side = g.number("side");
  print_map(g, side, [&](int row, int column) {
    return column % 2 == 0 || row == (column % 4 == 1 ? side - 1 : 0) ? 1 : 0;
  });
}

// Every 3 x 3 picture of three heights, set apart by ground of the middle height, so that each of
// the eight steps is needed somewhere, both to join cells and to compare them.
void directions(kit::Generator& g) {
  constexpr int pictures_across = 141;  // Its square is just over 3 to the power of 9.
  print_map(g, pictures_across * 4 - 1, [](int row, int column) {
    if (row % 4 == 3 || column % 4 == 3) return 1;
    int digits = row / 4 * pictures_across + column / 4;
    for (int place = row % 4 * 3 + column % 4; place > 0; --place) digits /= 3;
    return digits % 3;
  });
}

void explore(kit::Generator& g) {
  const int side = g.integer(1, g.number("side"));
  const int levels = g.integer(2, 5);
  const int scale = g.chance(10) ? g.number("max_height") / (levels - 1) : 1;
  print_map(g, side, [&](int, int) { return g.integer(0, levels - 1) * scale; });
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"random", random_heights},
                        {"distinct", distinct},
                        {"chessboard", chessboard},
                        {"plateau", plateau},
                        {"serpentine", serpentine},
                        {"directions", directions},
                        {"explore", explore}});
}
