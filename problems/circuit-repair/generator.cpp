#include "kit/generator.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace {

using Board = std::vector<std::string>;
using Point = std::pair<int, int>;

void print(kit::Generator& g, const std::vector<Board>& boards) {
  g.line(boards.size());
  for (const Board& board : boards) {
    g.line(board.size(), board[0].size());
    for (const std::string& row : board) g.line(row);
  }
}

// Only the points whose coordinates have an even sum can be reached, so just one diagonal of each
// tile is of any use. A tile is live when its wire lies on that one.
char wire(int row, int column, bool live) { return ((row + column) % 2 == 0) == live ? '\\' : '/'; }

Board random_board(kit::Generator& g, int rows, int columns, int live_percent) {
  Board board(rows);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      board[row] += wire(row, column, g.chance(live_percent));
    }
  }
  return board;
}

// Dead tiles, but for the route of a random depth-first search, which winds in all directions.
// The sides must have an even sum.
Board winding_board(kit::Generator& g, int rows, int columns, int broken_percent) {
  std::vector<std::vector<bool>> seen(rows + 1, std::vector<bool>(columns + 1));
  std::vector<Point> route = {{0, 0}};
  while (route.back() != Point(rows, columns)) {
    const auto [row, column] = route.back();
    seen[row][column] = true;
    std::vector<Point> open;
    for (const int r : {row + 1, row - 1}) {
      for (const int c : {column + 1, column - 1}) {
        if (r >= 0 && r <= rows && c >= 0 && c <= columns && !seen[r][c]) open.emplace_back(r, c);
      }
    }
    if (open.empty()) {
      route.pop_back();
    } else {
      route.push_back(g.pick(open));
    }
  }
  Board board = random_board(g, rows, columns, 0);
  for (std::size_t i = 1; i < route.size(); ++i) {
    const int row = std::min(route[i - 1].first, route[i].first);
    const int column = std::min(route[i - 1].second, route[i].second);
    board[row][column] = wire(row, column, !g.chance(broken_percent));
  }
  return board;
}

template <typename MakeBoard>
void print_cases(kit::Generator& g, MakeBoard make_board) {
  std::vector<Board> boards(g.number("cases", g.number("max_cases")));
  for (Board& board : boards) board = make_board(g.number("rows"), g.number("columns"));
  print(g, boards);
}

void random_boards(kit::Generator& g) {
  print_cases(
      g, [&](int rows, int columns) { return random_board(g, rows, columns, g.number("live")); });
}

void winding(kit::Generator& g) {
  print_cases(g, [&](int rows, int columns) {
    return winding_board(g, rows, columns, g.number("broken"));
  });
}

// Small boards, with and without a solution, amid what large ones leave behind.
void mixed_sizes(kit::Generator& g) {
  const int side = g.number("max_side");
  std::vector<Board> boards;
  boards.push_back(random_board(g, side, side, 60));
  boards.push_back(random_board(g, 7, 9, 20));
  boards.push_back(random_board(g, side, side - 1, 50));
  boards.push_back(random_board(g, 4, 3, 50));
  boards.push_back(random_board(g, 30, 2, 30));
  print(g, boards);
}

// One board of each plain pattern: all of either wire, all live, all dead, and live in every
// other pair of rows.
void patterns(kit::Generator& g) {
  const int side = g.number("side");
  std::vector<Board> boards = {Board(side, std::string(side, '/')),
                               Board(side, std::string(side, '\\')),
                               random_board(g, side, side, 100), random_board(g, side, side, 0)};
  Board stripes;
  for (int row = 0; row < side; ++row) stripes.push_back(boards[2 + row / 2 % 2][row]);
  boards.push_back(stripes);
  print(g, boards);
}

void explore(kit::Generator& g) {
  std::vector<Board> boards;
  g.repeat(1, g.number("cases"), [&] {
    const int rows = g.integer(1, g.number("side"));
    int columns = g.integer(1, g.number("side"));
    if (g.chance(60)) columns += (rows + columns) % 2;
    if ((rows + columns) % 2 == 0 && g.chance(30)) {
      boards.push_back(winding_board(g, rows, columns, 10));
    } else {
      const int live_percent = g.integer(20, 70);
      boards.push_back(random_board(g, rows, columns, live_percent));
    }
  });
  print(g, boards);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"random", random_boards},
                        {"winding", winding},
                        {"mixed-sizes", mixed_sizes},
                        {"patterns", patterns},
                        {"explore", explore}});
}
