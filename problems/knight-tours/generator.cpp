#include "kit/generator.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace {

struct Board {
  int rows;
  int columns;
};

using Case = std::vector<int>;

void print(kit::Generator& g, const std::vector<Case>& cases) {
  g.line(cases.size());
  for (const Case& one : cases) g.line(one);
}

Case random_start(kit::Generator& g, Board board) {
  if (g.chance(50)) std::swap(board.rows, board.columns);
  const int row = g.integer(0, board.rows - 1);
  const int column = g.integer(0, board.columns - 1);
  return {board.rows, board.columns, row, column};
}

Board any_board(kit::Generator& g, int most_cells) {
  const int max_side = g.number("max_side");
  const int rows = g.integer(1, std::min(max_side, most_cells));
  const int columns = g.integer(1, std::min(max_side, most_cells / rows));
  return {rows, columns};
}

// Most boards have no tour from any cell, and 0 is an answer that wrong programs find too.
Board board_with_tours(kit::Generator& g, int most_cells) {
  std::vector<Board> boards;
  for (const Board board : {Board{3, 4}, Board{4, 5}, Board{3, 7}, Board{3, 8}}) {
    if (board.rows * board.columns <= most_cells) boards.push_back(board);
  }
  return g.pick(boards);
}

Case random_case(kit::Generator& g) {
  const int most_cells = g.number("cells");
  const Board board = g.chance(65) ? board_with_tours(g, most_cells) : any_board(g, most_cells);
  return random_start(g, board);
}

void random_cases(kit::Generator& g) {
  std::vector<Case> cases(g.number("cases"));
  for (Case& one : cases) one = random_case(g);
  print(g, cases);
}

// One board, either way round, from random cells.
void starts(kit::Generator& g) {
  std::vector<Case> cases(g.number("cases"));
  for (Case& one : cases) one = random_start(g, {g.number("rows"), g.number("columns")});
  print(g, cases);
}

void explore(kit::Generator& g) {
  std::vector<Case> cases;
  g.repeat(1, 3, [&] { cases.push_back(random_case(g)); });
  print(g, cases);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"random", random_cases}, {"starts", starts}, {"explore", explore}});
}
