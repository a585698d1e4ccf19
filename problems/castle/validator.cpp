#include "kit/validator.hpp"

#include "plan.hpp"

namespace {

void read_input(kit::Validator& in) {
  const int max_side = in.number("max_side");
  const int rows = in.integer("m", 1, max_side);
  in.space();
  const int columns = in.integer("n", 1, max_side);
  in.newline();
  Plan plan;
  const auto has = [&](int row, int column, int wall) { return (plan[row][column] & wall) != 0; };
  for (int row = 0; row < rows; ++row) {
    plan.push_back(in.integer_line("p", columns, 0, in.number("all_walls")));
    in.require(has(row, 0, west) && has(row, columns - 1, east), "the outer wall has a gap");
    for (int column = 0; column < columns; ++column) {
      in.require(row > 0 || has(row, column, north), "the outer wall has a gap");
      in.require(row < rows - 1 || has(row, column, south), "the outer wall has a gap");
      in.require(column == 0 || has(row, column, west) == has(row, column - 1, east),
                 "a cell and its west neighbour disagree about their wall");
      in.require(row == 0 || has(row, column, north) == has(row - 1, column, south),
                 "a cell and its north neighbour disagree about their wall");
    }
  }
  in.require(!is_one_room(plan), "there must be at least two rooms");
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
