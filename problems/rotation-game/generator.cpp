#include "kit/generator.hpp"

#include <vector>

#include "board.hpp"

namespace {

using rotation::Board;

void print(kit::Generator& g, const std::vector<Board>& boards) {
  for (const Board& board : boards) g.line(board);
  g.line(0);
}

Board solved_board(kit::Generator& g, int value) {
  std::vector<int> others(8, value % 3 + 1);
  others.resize(16, (value + 1) % 3 + 1);
  g.shuffle(others);
  Board board(rotation::cells);
  for (const int cell : rotation::centre) board[cell] = value;
  int used = 0;
  for (int& cell : board) {
    if (cell == 0) cell = others[used++];
  }
  return board;
}

int count_in_centre(const Board& board, int value) {
  int count = 0;
  for (const int cell : rotation::centre) count += board[cell] == value ? 1 : 0;
  return count;
}

// At most `moves` from solved. Random moves tend to stay near the start, so most are drawn from
// those that push the solved value out of the centre.
Board scrambled_board(kit::Generator& g, int moves) {
  const int value = g.integer(1, 3);
  Board board = solved_board(g, value);
  for (int i = 0; i < moves; ++i) {
    std::vector<int> outward;
    for (int move = 0; move < 8; ++move) {
      Board next = board;
      rotation::shift(next, move);
      if (count_in_centre(next, value) < count_in_centre(board, value)) outward.push_back(move);
    }
    const bool any_move = outward.empty() || g.chance(15);
    rotation::shift(board, any_move ? g.integer(0, 7) : g.pick(outward));
  }
  return board;
}

// A shuffled board that needs at most `moves`. That bounds the tree for every order of search.
Board shuffled_board(kit::Generator& g, int moves) {
  static const rotation::Solver solver;
  Board board = solved_board(g, 1);
  for (int attempt = 0; attempt < 100; ++attempt) {
    g.shuffle(board);
    if (solver.solves_within(board, moves)) return board;
  }
  return scrambled_board(g, moves);
}

template <Board (*MakeBoard)(kit::Generator&, int)>
void many(kit::Generator& g) {
  std::vector<Board> boards(g.number("boards"));
  for (Board& board : boards) board = MakeBoard(g, g.number("moves"));
  print(g, boards);
}

void solved(kit::Generator& g) {
  std::vector<Board> boards;
  for (int value = 1; value <= 3; ++value) boards.push_back(solved_board(g, value));
  g.shuffle(boards);
  print(g, boards);
}

void single_moves(kit::Generator& g) {
  std::vector<Board> boards;
  for (int value = 1; value <= 3; ++value) {
    for (int move = 0; move < 8; ++move) {
      boards.push_back(solved_board(g, value));
      rotation::shift(boards.back(), move);
    }
  }
  g.shuffle(boards);
  print(g, boards);
}

// A solved board between two hard ones, for programs that carry something over.
void sandwich(kit::Generator& g) {
  std::vector<Board> boards;
  for (const int moves : {g.number("moves"), 0, g.number("moves")}) {
    boards.push_back(moves == 0 ? scrambled_board(g, 0) : shuffled_board(g, moves));
  }
  print(g, boards);
}

void explore(kit::Generator& g) {
  std::vector<Board> boards;
  g.repeat(1, g.number("boards"), [&] {
    const int moves = g.integer(g.number("fewest"), g.number("most"));
    boards.push_back(scrambled_board(g, moves));
  });
  print(g, boards);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"solved", solved},
                        {"single-moves", single_moves},
                        {"scrambled", many<scrambled_board>},
                        {"shuffled", many<shuffled_board>},
                        {"sandwich", sandwich},
                        {"explore", explore}});
}
