#include "kit/generator.hpp"

#include <string>
#include <vector>

namespace {

using Field = std::vector<std::string>;

Field dry_field(int rows, int columns) { return Field(rows, std::string(columns, '.')); }

void print(kit::Generator& g, const Field& field) {
  g.line(field.size(), field[0].size());
  for (const std::string& row : field) g.line(row);
}

Field rained_on(kit::Generator& g, int rows, int columns, int wet_percent) {
  Field field = dry_field(rows, columns);
  for (std::string& row : field) {
    for (char& cell : row) cell = g.chance(wet_percent) ? 'W' : '.';
  }
  return field;
}

void random_field(kit::Generator& g) {
  print(g, rained_on(g, g.number("rows"), g.number("columns"), g.number("wet")));
}

void explore(kit::Generator& g) {
  const int rows = g.integer(1, g.number("side"));
  const int columns = g.integer(1, g.number("side"));
  const int wet_percent = g.integer(20, 80);
  print(g, rained_on(g, rows, columns, wet_percent));
}

// Every 3 x 3 picture, set apart by dry cells, so that each of the eight steps is needed somewhere.
void directions(kit::Generator& g) {
  Field field = dry_field(16 * 4 - 1, 32 * 4 - 1);
  for (int picture = 0; picture < 512; ++picture) {
    for (int cell = 0; cell < 9; ++cell) {
      const bool wet = (picture >> cell & 1) != 0;
      field[picture / 32 * 4 + cell / 3][picture % 32 * 4 + cell % 3] = wet ? 'W' : '.';
    }
  }
  print(g, field);
}

template <typename IsWet>
void print_pattern(kit::Generator& g, IsWet is_wet) {
  const int side = g.number("side");
  Field field = dry_field(side, side);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      if (is_wet(row, column)) field[row][column] = 'W';
    }
  }
  print(g, field);
}

void chessboard(kit::Generator& g) {
  print_pattern(g, [](int row, int column) { return (row + column) % 2 == 0; });
}

// As many ponds as will fit, up against the last row and column.
void isolated(kit::Generator& g) {
  print_pattern(g, [](int row, int column) { return row % 2 == 1 && column % 2 == 1; });
}

// One pond, a single cell wide, that winds inwards: the deepest case for a recursive fill.
void spiral(kit::Generator& g) {
  const int side = g.number("side");
  Field field = dry_field(side, side);
  int row = 0;
  int column = 0;
  field[row][column] = 'W';
  constexpr int row_steps[] = {0, 1, 0, -1};
  constexpr int column_steps[] = {1, 0, -1, 0};
  for (int turn = 0, length = side - 1; length > 1; ++turn) {
    for (int step = 0; step < length; ++step) {
      row += row_steps[turn % 4];
      column += column_steps[turn % 4];
      field[row][column] = 'W';
    }
    if (turn >= 2 && turn % 2 == 0) length -= 2;
  }
  print(g, field);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"random", random_field},
                        {"explore", explore},
                        {"directions", directions},
                        {"chessboard", chessboard},
                        {"isolated", isolated},
                        {"spiral", spiral}});
}
