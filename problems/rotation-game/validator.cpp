#include "kit/validator.hpp"

#include <algorithm>

#include "board.hpp"

namespace {

void read_input(kit::Validator& in) {
  const rotation::Solver solver;
  int boards = 0;
  while (!in.skip("0\n")) {
    const rotation::Board board = in.integer_line("a cell", rotation::cells, 1, 3);
    for (int value = 1; value <= 3; ++value) {
      in.require(std::count(board.begin(), board.end(), value) == 8,
                 "each value must appear eight times");
    }
    in.require(solver.solves_within(board, in.number("max_moves")),
               "the board needs too many moves");
    ++boards;
  }
  in.bound("the number of boards", boards, 1, in.number("max_boards"));
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
