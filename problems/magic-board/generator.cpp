#include "kit/generator.hpp"

#include <vector>

namespace {

using Board = std::vector<int>;

Board start() { return {1, 2, 3, 4, 5, 6, 7, 8}; }

Board after_random_move(kit::Generator& g, const Board& board) {
  constexpr int sources[3][8] = {
      {7, 6, 5, 4, 3, 2, 1, 0}, {3, 0, 1, 2, 5, 6, 7, 4}, {0, 6, 1, 3, 4, 2, 5, 7}};
  // A undoes itself, so it is drawn less often than the others.
  const int move = (g.integer(0, 4) + 1) / 2;
  Board next;
  for (const int source : sources[move]) next.push_back(board[source]);
  return next;
}

void scrambled(kit::Generator& g) {
  Board board = start();
  for (int i = g.number("moves"); i > 0; --i) board = after_random_move(g, board);
  g.line(board);
}

void random_board(kit::Generator& g) {
  Board board = start();
  g.shuffle(board);
  g.line(board);
}

void explore(kit::Generator& g) {
  Board board = start();
  g.repeat(0, g.number("moves"), [&] { board = after_random_move(g, board); });
  g.line(board);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"scrambled", scrambled}, {"random", random_board}, {"explore", explore}});
}
