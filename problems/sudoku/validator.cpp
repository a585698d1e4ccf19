#include "kit/validator.hpp"

#include <climits>
#include <string>

#include "search.hpp"

namespace {

void read_input(kit::Validator& in) {
  int puzzles = 0;
  for (; !in.skip("end\n"); ++puzzles) {
    const std::string puzzle = in.word("a puzzle", ".123456789", sudoku::cells, sudoku::cells);
    const int solutions =
        sudoku::Search(puzzle, sudoku::Ties::first_by_rows, LLONG_MAX).solutions();
    in.require(solutions > 0, "the puzzle has no solution");
    in.require(solutions == 1, "the puzzle has more than one solution");
    in.newline();
  }
  in.bound("the number of puzzles", puzzles, 1, in.number("max_puzzles"));
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
