#include "kit/generator.hpp"

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "board.hpp"

namespace {

void print(kit::Generator& g, const std::string& board) {
  g.line(std::vector<char>(board.begin(), board.end()));
}

// A random walk from the goal that never takes back its last move.
struct Walk {
  std::string board{goal};
  std::string previous;

  void step(kit::Generator& g) {
    std::vector<std::string> options;
    for (const char move : move_names) {
      std::string next = board;
      if (slide(next, move) && next != previous) options.push_back(next);
    }
    previous = std::exchange(board, g.pick(options));
  }
};

// Exchanging two tiles makes a solvable board unsolvable.
void spoil(std::string& board) { std::swap(board[board.find('7')], board[board.find('8')]); }

// A well-mixed board with the gap in the given cell, counted from 0.
void random_board(kit::Generator& g) {
  const int gap = g.number("gap");
  Walk walk;
  for (int moves = 0; moves < 300 || walk.board[gap] != 'x'; ++moves) walk.step(g);
  if (g.number("solvable") == 0) spoil(walk.board);
  print(g, walk.board);
}

void explore(kit::Generator& g) {
  Walk walk;
  const bool unsolvable = g.chance(15);
  int moves = g.number("moves");
  if (g.chance(20)) {
    // Few boards lead a slightly faulty A* astray, so sometimes start from one that does.
    walk.board = g.pick(std::array{"41268x735", "34812576x", "71324865x"});
    moves = 1;
  }
  g.repeat(0, moves, [&] { walk.step(g); });
  if (unsolvable) spoil(walk.board);
  print(g, walk.board);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv, {{"random", random_board}, {"explore", explore}});
}
