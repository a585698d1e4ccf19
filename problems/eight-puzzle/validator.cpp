#include "kit/validator.hpp"

#include <string>

#include "board.hpp"

namespace {

void read_input(kit::Validator& in) {
  std::string board;
  while (board.size() < goal.size()) {
    if (!board.empty()) in.space();
    const std::string cell = in.word("a cell", goal, 1, 1);
    in.require(board.find(cell) == std::string::npos, "the nine cells must differ");
    board += cell;
  }
  in.newline();
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
