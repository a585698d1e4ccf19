#include "kit/generator.hpp"

#include <vector>

#include "plan.hpp"

namespace {

// `is_wall(row, column, side)` is asked once about each inner side, as a cell's west or north.
template <typename IsWall>
Plan build(int rows, int columns, IsWall is_wall) {
  Plan plan(rows, std::vector<int>(columns));
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (column == 0 || is_wall(row, column, west)) {
        plan[row][column] |= west;
        // Wrapping round builds the east outer wall along with the west one.
        plan[row][(column + columns - 1) % columns] |= east;
      }
      if (row == 0 || is_wall(row, column, north)) {
        plan[row][column] |= north;
        plan[(row + rows - 1) % rows][column] |= south;
      }
    }
  }
  return plan;
}

// A castle of one room first has its north-west cell walled in.
void print(kit::Generator& g, Plan plan) {
  if (is_one_room(plan)) {
    plan[0][0] |= east | south;
    if (plan[0].size() > 1) plan[0][1] |= west;
    if (plan.size() > 1) plan[1][0] |= north;
  }
  g.line(plan.size(), plan[0].size());
  for (const std::vector<int>& row : plan) g.line(row);
}

void print_scattered(kit::Generator& g, int rows, int columns, int wall_percent) {
  print(g, build(rows, columns, [&](int, int, int) { return g.chance(wall_percent); }));
}

void random_walls(kit::Generator& g) {
  print_scattered(g, g.number("rows"), g.number("columns"), g.number("walls"));
}

// One corridor that runs down and up the columns in turn, between walls that divide nothing.
void serpentine(kit::Generator& g) {
  const int size = g.number("side");
  print(g, build(size, size, [&](int row, int column, int side) {
          return side == west && row != (column % 2 == 1 ? size - 1 : 0);
        }));
}

// Single cells, but for a room of two in the south-east corner.
void largest_last(kit::Generator& g) {
  const int size = g.number("side");
  print(g, build(size, size, [&](int row, int column, int side) {
          return side != west || row != size - 1 || column != size - 1;
        }));
}

void explore(kit::Generator& g) {
  const int rows = g.integer(1, g.number("side"));
  const int columns = g.integer(rows == 1 ? 2 : 1, g.number("side"));
  const int wall_percent = g.integer(10, 80);
  print_scattered(g, rows, columns, wall_percent);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"random", random_walls},
                        {"serpentine", serpentine},
                        {"largest-last", largest_last},
                        {"explore", explore}});
}
