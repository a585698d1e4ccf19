#include "kit/generator.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace {

struct Cell {
  int row;
  int column;
};

struct Maze {
  Maze(int side, char filling) : rows(side, std::string(side, filling)), b{side - 1, side - 1} {}

  int side() const { return static_cast<int>(rows.size()); }
  char& at(Cell cell) { return rows[cell.row][cell.column]; }

  std::vector<std::string> rows;
  Cell a{0, 0};
  Cell b;
};

void print(kit::Generator& g, const std::vector<Maze>& mazes) {
  g.line(mazes.size());
  for (const Maze& maze : mazes) {
    g.line(maze.side());
    for (const std::string& row : maze.rows) g.line(row);
    g.line(maze.a.row, maze.a.column, maze.b.row, maze.b.column);
  }
}

// Adds the eight reflections and rotations, so that no order of steps is favoured.
void add_every_way_round(std::vector<Maze>& mazes, Maze maze) {
  const int side = maze.side();
  for (int turn = 0; turn < 4; ++turn) {
    mazes.push_back(maze);
    std::reverse(maze.rows.begin(), maze.rows.end());
    for (Cell* end : {&maze.a, &maze.b}) end->row = side - 1 - end->row;
    mazes.push_back(maze);
    for (int row = 0; row < side; ++row) {
      for (int column = 0; column < row; ++column) {
        std::swap(maze.rows[row][column], maze.rows[column][row]);
      }
    }
    for (Cell* end : {&maze.a, &maze.b}) std::swap(end->row, end->column);
  }
}

Cell random_cell(kit::Generator& g, int side) {
  const int row = g.integer(0, side - 1);
  const int column = g.integer(0, side - 1);
  return {row, column};
}

Maze random_maze(kit::Generator& g, int side, int wall_percent) {
  Maze maze(side, '.');
  for (std::string& row : maze.rows) {
    for (char& cell : row) cell = g.chance(wall_percent) ? '#' : '.';
  }
  maze.a = random_cell(g, side);
  maze.b = random_cell(g, side);
  if (g.chance(70)) maze.at(maze.a) = maze.at(maze.b) = '.';
  return maze;
}

void random_mazes(kit::Generator& g) {
  std::vector<Maze> mazes;
  for (int left = g.number("cases"); left > 0; --left) {
    const int side = g.integer(g.number("least"), g.number("most"));
    mazes.push_back(random_maze(g, side, g.number("walls")));
  }
  print(g, mazes);
}

void explore(kit::Generator& g) {
  std::vector<Maze> mazes;
  g.repeat(1, 4, [&] {
    const int side = g.integer(1, g.number("side"));
    const int wall_percent = g.integer(15, 60);
    mazes.push_back(random_maze(g, side, wall_percent));
  });
  print(g, mazes);
}

// Every choice of A and B in a 2 x 2 maze: all open, with A blocked, and with B blocked.
void ends(kit::Generator& g) {
  std::vector<Maze> mazes;
  for (int choice = 0; choice < 16; ++choice) {
    Maze maze(2, '.');
    maze.a = {choice >> 3 & 1, choice >> 2 & 1};
    maze.b = {choice >> 1 & 1, choice & 1};
    mazes.push_back(maze);
    for (const Cell blocked : {maze.a, maze.b}) mazes.emplace_back(maze).at(blocked) = '#';
  }
  print(g, mazes);
}

// A wall from edge to edge, straight or diagonal, after a larger open maze. Stepping over it,
// through a corner, round the outside or on what the earlier case left behind all give YES.
void divided(kit::Generator& g) {
  std::vector<Maze> mazes = {Maze(8, '.')};
  Maze straight(3, '.');
  straight.rows[1] = "###";
  add_every_way_round(mazes, straight);
  Maze diagonal(4, '.');
  for (int row = 0; row < 4; ++row) diagonal.rows[row][3 - row] = '#';
  add_every_way_round(mazes, diagonal);
  print(g, mazes);
}

// One corridor that fills the maze: whole, and then cut at its last bend.
void serpentine(kit::Generator& g) {
  const int side = g.number("side");
  Maze maze(side, '#');
  Cell bend{0, 0};
  for (int row = 0; row < side; row += 2) {
    maze.rows[row].assign(side, '.');
    maze.b = {row, row % 4 == 0 ? side - 1 : 0};
    if (row == 0) continue;
    bend = {row - 1, side - 1 - maze.b.column};
    maze.at(bend) = '.';
  }
  std::vector<Maze> mazes;
  add_every_way_round(mazes, maze);
  maze.at(bend) = '#';
  add_every_way_round(mazes, maze);
  print(g, mazes);
}

// An open floor with B walled in. A search that undoes its marks tries every route on it.
void walled_in(kit::Generator& g) {
  const int side = g.number("side");
  std::vector<Maze> mazes;
  for (int left = g.number("cases"); left > 0; --left) {
    Maze maze(side, '.');
    maze.a = random_cell(g, side / 2 - 1);
    const Cell offset = random_cell(g, side / 2 - 1);
    maze.b = {side - 2 - offset.row, side - 2 - offset.column};
    for (const int step : {-1, 1}) {
      maze.at({maze.b.row + step, maze.b.column}) = '#';
      maze.at({maze.b.row, maze.b.column + step}) = '#';
    }
    mazes.push_back(maze);
  }
  print(g, mazes);
}

void open_floor(kit::Generator& g) {
  std::vector<Maze> mazes;
  add_every_way_round(mazes, Maze(g.number("side"), '.'));
  for (int side = 5; side > 0; --side) mazes.push_back(random_maze(g, side, 35));
  print(g, mazes);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"random", random_mazes},
                        {"explore", explore},
                        {"ends", ends},
                        {"divided", divided},
                        {"serpentine", serpentine},
                        {"walled-in", walled_in},
                        {"open", open_floor}});
}
