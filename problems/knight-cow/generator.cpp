#include "kit/generator.hpp"

#include <string>
#include <vector>

#include "pasture.hpp"

namespace {

Pasture filled(int rows, int columns, char fill) {
  return Pasture(rows, std::string(columns, fill));
}

void print(kit::Generator& g, Pasture pasture, Cell cow, Cell hay) {
  at(pasture, cow) = 'K';
  at(pasture, hay) = 'H';
  g.line(pasture[0].size(), pasture.size());
  for (const std::string& row : pasture) g.line(row);
}

Pasture scattered(kit::Generator& g, int rows, int columns, int obstacle_percent) {
  Pasture pasture = filled(rows, columns, '.');
  for (std::string& row : pasture) {
    for (char& cell : row) cell = g.chance(obstacle_percent) ? '*' : '.';
  }
  return pasture;
}

// Picks a cell, and clears it and one jump from it, so that the hay has somewhere to go.
Cell place_cow(kit::Generator& g, Pasture& pasture) {
  const int row = g.integer(0, static_cast<int>(pasture.size()) - 1);
  const int column = g.integer(0, static_cast<int>(pasture[0].size()) - 1);
  const Cell cow = jumps_from(pasture, {row, column}).empty() ? Cell(0, 0) : Cell(row, column);
  const Cell landing = g.pick(jumps_from(pasture, cow));
  at(pasture, cow) = '.';
  at(pasture, landing) = '.';
  return cow;
}

// Of a few places for the cow, takes the least shut in, and puts the hay as far off as it can.
void random_pasture(kit::Generator& g) {
  Pasture pasture = scattered(g, g.number("rows"), g.number("columns"), g.number("obstacles"));
  std::vector<Cell> best;
  for (int attempt = 0; attempt < 5; ++attempt) {
    const Cell cow = place_cow(g, pasture);
    const std::vector<Cell> cells = reachable(pasture, cow);
    if (cells.size() > best.size()) best = cells;
  }
  print(g, pasture, best.front(), best.back());
}

// No obstacles, and the hay at the top left, opposite the cow.
void corners(kit::Generator& g) {
  const int rows = g.number("rows");
  const int columns = g.number("columns");
  print(g, filled(rows, columns, '.'), {rows - 1, columns - 1}, {0, 0});
}

// Free cells are dug by a random depth-first search that never closes a loop, so there is only one
// route to the hay, and a long one.
void labyrinth(kit::Generator& g) {
  Pasture pasture = filled(g.number("side"), g.number("side"), '*');
  const Cell cow(0, 0);
  std::vector<Cell> pending = {cow};
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    if (at(pasture, cell) == '.') continue;
    std::vector<Cell> landings = jumps_from(pasture, cell);
    int free_landings = 0;
    for (const Cell& next : landings) free_landings += at(pasture, next) == '.' ? 1 : 0;
    if (free_landings > 1) continue;
    at(pasture, cell) = '.';
    g.shuffle(landings);
    pending.insert(pending.end(), landings.begin(), landings.end());
  }
  print(g, pasture, cow, reachable(pasture, cow).back());
}

void explore(kit::Generator& g) {
  const int min_side = g.number("min_side");
  const int rows = g.integer(min_side, g.number("side"));
  // A 2 x 2 pasture has no room for a jump.
  const int columns = g.integer(rows == min_side ? min_side + 1 : min_side, g.number("side"));
  const int obstacle_percent = g.integer(0, 60);
  Pasture pasture = scattered(g, rows, columns, obstacle_percent);
  const Cell cow = place_cow(g, pasture);
  const std::vector<Cell> cells = reachable(pasture, cow);
  const Cell hay = cells[g.integer(1, static_cast<int>(cells.size()) - 1)];
  print(g, pasture, cow, hay);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"random", random_pasture},
                        {"corners", corners},
                        {"labyrinth", labyrinth},
                        {"explore", explore}});
}
