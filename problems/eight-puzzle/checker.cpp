#include "kit/checker.hpp"

#include <string>

#include "board.hpp"

namespace {

void check_output(kit::Checker& c) {
  std::string board;
  while (board.size() < goal.size()) board += c.input.word("a cell");
  // The goal needs no moves, so any output is too much.
  if (board == goal) return;

  const std::string best = c.answer.word("the reference's answer");
  const std::string moves = c.output.word("the moves or `unsolvable`");
  if (moves == "unsolvable") {
    c.output.require(best == moves, "this board can be solved");
    return;
  }
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const bool is_move = move_names.find(moves[i]) != std::string::npos;
    if (is_move && slide(board, moves[i])) continue;
    c.output.reject("move " + std::to_string(i + 1) +
                    (is_move ? " takes the gap out of the frame" : " is not u, d, l or r"));
  }
  c.output.require(board == goal, "the moves do not end on the goal");
  if (best == "unsolvable" || moves.size() < best.size()) {
    kit::fail("the output beats the reference's answer");
  }
  if (moves.size() > best.size()) {
    c.output.reject("the output takes " + std::to_string(moves.size()) + " moves, but " +
                    std::to_string(best.size()) + " would do");
  }
}

}  // namespace

int main(int argc, char** argv) { return kit::check(argc, argv, check_output); }
