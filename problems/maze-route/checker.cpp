// Accepts any legal route that is as short as the answer's.
#include "kit/checker.hpp"

#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

namespace {

using Walls = std::vector<std::vector<bool>>;
using Cell = std::pair<int, int>;

std::string show(Cell cell) {
  return "(" + std::to_string(cell.first) + ", " + std::to_string(cell.second) + ")";
}

Cell read_open_cell(kit::Tokens& route, const Walls& walls) {
  const int last = static_cast<int>(walls.size()) - 1;
  const int row = route.integer("a row", 0, last);
  const int column = route.integer("a column", 0, last);
  if (walls[row][column]) route.reject(show({row, column}) + " is a wall");
  return {row, column};
}

// Reads to the end of the file, and rejects anything but a walk from corner to corner.
int count_steps(kit::Tokens& route, const Walls& walls) {
  Cell cell = read_open_cell(route, walls);
  if (cell != Cell(0, 0)) route.reject("the route starts at " + show(cell) + ", not at (0, 0)");
  int steps = 0;
  for (; !route.at_end(); ++steps) {
    const Cell next = read_open_cell(route, walls);
    if (std::abs(next.first - cell.first) + std::abs(next.second - cell.second) != 1) {
      route.reject(show(next) + " is not one step from " + show(cell));
    }
    cell = next;
  }
  const Cell goal(walls.size() - 1, walls.size() - 1);
  if (cell != goal) route.reject("the route ends at " + show(cell) + ", not at " + show(goal));
  return steps;
}

void check_output(kit::Checker& checker) {
  const int side = checker.input.integer("n", 1, checker.number("max_side"));
  Walls walls(side);
  for (std::vector<bool>& row : walls) {
    for (int column = 0; column < side; ++column) {
      row.push_back(checker.input.integer("a cell", 0, 1) == 1);
    }
  }
  const int fewest = count_steps(checker.answer, walls);
  const int steps = count_steps(checker.output, walls);
  if (steps < fewest) kit::fail("the output's route is shorter than the answer's");
  if (steps > fewest) {
    kit::Checker::reject("the route takes " + std::to_string(steps) + " steps, but " +
                         std::to_string(fewest) + " are enough");
  }
}

}  // namespace

int main(int argc, char** argv) { return kit::check(argc, argv, check_output); }
