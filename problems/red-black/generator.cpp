#include "kit/generator.hpp"

#include <string>
#include <vector>

namespace {

using Floor = std::vector<std::string>;

void print_case(kit::Generator& g, Floor floor, int start_row, int start_column) {
  floor[start_row][start_column] = '@';
  g.line(floor[0].size(), floor.size());
  for (const std::string& row : floor) g.line(row);
}

void print_end(kit::Generator& g) { g.line(0, 0); }

void print_random_case(kit::Generator& g, int width, int height, int red_percent) {
  Floor floor(height, std::string(width, '.'));
  for (std::string& row : floor) {
    for (char& tile : row) tile = g.chance(red_percent) ? '#' : '.';
  }
  const int row = g.integer(0, height - 1);
  const int column = g.integer(0, width - 1);
  print_case(g, floor, row, column);
}

void random_floors(kit::Generator& g) {
  for (int left = g.number("cases"); left > 0; --left) {
    const int width = g.integer(g.number("least"), g.number("most"));
    const int height = g.integer(g.number("least"), g.number("most"));
    print_random_case(g, width, height, g.number("red"));
  }
  print_end(g);
}

void explore(kit::Generator& g) {
  g.repeat(1, 4, [&] {
    const int width = g.integer(1, g.number("side"));
    const int height = g.integer(1, g.number("side"));
    const int red_percent = g.integer(10, 60);
    print_random_case(g, width, height, red_percent);
  });
  print_end(g);
}

// Every floor of up to 2 x 2 tiles, with every start.
void exhaustive(kit::Generator& g) {
  for (const int height : {2, 1}) {
    for (const int width : {2, 1}) {
      const int tiles = width * height;
      for (int reds = 0; reds < 1 << tiles; ++reds) {
        Floor floor(height, std::string(width, '.'));
        for (int tile = 0; tile < tiles; ++tile) {
          if ((reds >> tile & 1) != 0) floor[tile / width][tile % width] = '#';
        }
        for (int tile = 0; tile < tiles; ++tile) {
          if ((reds >> tile & 1) == 0) print_case(g, floor, tile / width, tile % width);
        }
      }
    }
  }
  print_end(g);
}

// Single rows and single columns, from every start.
void strips(kit::Generator& g) {
  const int length = g.number("length");
  for (int start = 0; start < length; ++start) {
    print_case(g, Floor(1, std::string(length, '.')), 0, start);
    print_case(g, Floor(length, "."), start, 0);
  }
  print_end(g);
}

// Each floor is smaller than the last, whose black tiles would lie just beyond its walls.
void shrinking(kit::Generator& g) {
  for (int side = g.number("side"); side > 0; --side) print_random_case(g, side, side, 0);
  print_end(g);
}

// One corridor that fills the floor, along the rows and along the columns, from each corner.
void serpentine(kit::Generator& g) {
  const int side = g.number("side");
  Floor along_rows(side, std::string(side, '.'));
  Floor along_columns = along_rows;
  for (int wall = 1; wall < side; wall += 2) {
    const int gap = wall % 4 == 1 ? side - 1 : 0;
    for (int i = 0; i < side; ++i) {
      if (i != gap) along_rows[wall][i] = along_columns[i][wall] = '#';
    }
  }
  for (const int row : {0, side - 1}) {
    for (const int column : {0, side - 1}) {
      print_case(g, along_rows, row, column);
      print_case(g, along_columns, row, column);
    }
  }
  print_end(g);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"random", random_floors},
                        {"explore", explore},
                        {"exhaustive", exhaustive},
                        {"strips", strips},
                        {"shrinking", shrinking},
                        {"serpentine", serpentine}});
}
