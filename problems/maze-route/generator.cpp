#include "kit/generator.hpp"

#include <array>
#include <deque>
#include <string>
#include <vector>

namespace {

constexpr char open_cell = '0';
constexpr char wall = '1';
constexpr char outside = '#';

// The cells in reading order, framed by `outside` so that no step needs a range check.
struct Maze {
  Maze(int n, char fill) : side(n), cells((n + 2) * (n + 2), outside) {
    for (int row = 0; row < n; ++row) cells.replace(at(row, 0), n, n, fill);
  }

  int at(int row, int column) const { return (row + 1) * (side + 2) + column + 1; }
  int start() const { return at(0, 0); }
  int goal() const { return at(side - 1, side - 1); }
  std::array<int, 4> around(int cell) const {
    return {cell + 1, cell + side + 2, cell - 1, cell - side - 2};
  }

  int side;
  std::string cells;
};

// Knocks down as few walls as will join the corners, found by 0-1 BFS.
void connect(Maze& maze) {
  std::vector<int> previous(maze.cells.size(), 0);
  std::deque<int> queue = {maze.start()};
  previous[maze.start()] = maze.start();
  while (previous[maze.goal()] == 0) {
    const int cell = queue.front();
    queue.pop_front();
    for (const int next : maze.around(cell)) {
      if (maze.cells[next] == outside || previous[next] != 0) continue;
      previous[next] = cell;
      if (maze.cells[next] == wall) {
        queue.push_back(next);
      } else {
        queue.push_front(next);
      }
    }
  }
  for (int cell = maze.goal(); cell != maze.start(); cell = previous[cell]) {
    maze.cells[cell] = open_cell;
  }
  maze.cells[maze.start()] = open_cell;
}

void connect_and_print(kit::Generator& g, Maze maze) {
  connect(maze);
  g.line(maze.side);
  std::string line(2 * maze.side - 1, ' ');
  for (int row = 0; row < maze.side; ++row) {
    for (int column = 0; column < maze.side; ++column) {
      line[2 * column] = maze.cells[maze.at(row, column)];
    }
    g.line(line);
  }
}

Maze scattered(kit::Generator& g, int side, int wall_percent) {
  Maze maze(side, open_cell);
  for (char& cell : maze.cells) {
    if (cell != outside && g.chance(wall_percent)) cell = wall;
  }
  return maze;
}

// Corridors dug by a random depth-first search, which never touch. The gaps then make loops.
Maze winding(kit::Generator& g, int side, int gap_percent) {
  Maze maze(side, wall);
  std::vector<int> pending = {maze.start()};
  while (!pending.empty()) {
    const int cell = pending.back();
    pending.pop_back();
    if (maze.cells[cell] != wall) continue;
    std::array<int, 4> neighbours = maze.around(cell);
    int open_neighbours = 0;
    for (const int next : neighbours) open_neighbours += maze.cells[next] == open_cell ? 1 : 0;
    if (open_neighbours > 1) continue;
    maze.cells[cell] = open_cell;
    g.shuffle(neighbours);
    pending.insert(pending.end(), neighbours.begin(), neighbours.end());
  }
  for (char& cell : maze.cells) {
    if (cell == wall && g.chance(gap_percent)) cell = open_cell;
  }
  return maze;
}

void random_walls(kit::Generator& g) {
  connect_and_print(g, scattered(g, g.number("side"), g.number("walls")));
}

void corridors(kit::Generator& g) {
  connect_and_print(g, winding(g, g.number("side"), g.number("gaps")));
}

// Every other row (or column, if `upright`) is a wall, with its door at alternate ends.
void serpentine(kit::Generator& g) {
  Maze maze(g.number("side"), open_cell);
  const bool upright = g.number("upright") != 0;
  for (int barrier = 1; barrier < maze.side - 1; barrier += 2) {
    const int door = barrier % 4 == 1 ? maze.side - 1 : 0;
    for (int i = 0; i < maze.side; ++i) {
      if (i != door) maze.cells[upright ? maze.at(i, barrier) : maze.at(barrier, i)] = wall;
    }
  }
  connect_and_print(g, maze);
}

void explore(kit::Generator& g) {
  const int side = g.integer(1, g.number("side"));
  const bool dug = g.chance(50);
  const int percent = g.integer(0, dug ? 10 : 50);
  connect_and_print(g, dug ? winding(g, side, percent) : scattered(g, side, percent));
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"random", random_walls},
                        {"corridors", corridors},
                        {"serpentine", serpentine},
                        {"explore", explore}});
}
