#include "kit/generator.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "puzzles.hpp"
#include "search.hpp"

namespace {

using sudoku::cells;

// The calls that the fewest-candidates method may need for a whole file, in any order: few enough
// for a solution in Python.
constexpr int calls_per_file = 50000;

std::string solution_of(const std::string& puzzle) {
  return sudoku::Search(puzzle, sudoku::Ties::first_by_rows, calls_per_file).solution();
}

// The three boxes of the diagonal share no row or column, and any filling of them can be completed.
std::string full_grid(kit::Generator& g) {
  std::string grid(cells, '.');
  for (int box = 0; box < 3; ++box) {
    std::string digits = "123456789";
    g.shuffle(digits);
    for (int i = 0; i < 9; ++i) grid[(box * 3 + i / 3) * 9 + box * 3 + i % 3] = digits[i];
  }
  return solution_of(grid);
}

std::vector<int> cells_from(int first) {
  std::vector<int> list(cells - first);
  std::iota(list.begin(), list.end(), first);
  return list;
}

// Blanks each cell in turn, unless the puzzle would get a second solution or too large a search.
std::string dig(const std::string& grid, const std::vector<int>& order, int budget) {
  std::string puzzle = grid;
  for (const int cell : order) {
    puzzle[cell] = '.';
    if (!sudoku::Search(puzzle, sudoku::Ties::first_by_rows, budget).proved_unique()) {
      puzzle[cell] = grid[cell];
    }
  }
  for (auto cell = order.rbegin(); !sudoku::is_fair(puzzle, budget); ++cell) {
    puzzle[*cell] = grid[*cell];
  }
  return puzzle;
}

// The first `top` cells are blanked first, and `tries` cells in all.
void random_puzzles(kit::Generator& g) {
  const int puzzles = g.number("puzzles");
  const int top = g.number("top", 0);
  for (int i = 0; i < puzzles; ++i) {
    const std::string grid = full_grid(g);
    std::vector<int> order = cells_from(top);
    g.shuffle(order);
    for (int cell = 0; cell < top; ++cell) order.insert(order.begin(), cell);
    order.resize(g.number("tries", cells));
    g.line(dig(grid, order, calls_per_file / puzzles));
  }
  g.line("end");
}

void each_blank(kit::Generator& g) {
  for (int cell = 0; cell < cells; ++cell) {
    std::string puzzle = full_grid(g);
    puzzle[cell] = '.';
    g.line(puzzle);
  }
  g.line("end");
}

// Renames the digits, which leaves the size of every search tree as it was. The first blank gets
// the answer `first`.
std::string relabel(kit::Generator& g, std::string puzzle, char first) {
  std::string names = "123456789";
  g.shuffle(names);
  const char answer = solution_of(puzzle)[puzzle.find('.')];
  std::swap(names[answer - '1'], names[names.find(first)]);
  for (char& cell : puzzle) {
    if (cell != '.') cell = names[cell - '1'];
  }
  return puzzle;
}

// Whether digits are tried upwards or downwards, half of the first blanks get the last one tried.
void print_relabelled(kit::Generator& g, std::vector<std::string> puzzles) {
  g.shuffle(puzzles);
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    g.line(relabel(g, puzzles[i], i % 2 == 0 ? '9' : '1'));
  }
  g.line("end");
}

void seventeen_clues(kit::Generator& g) { print_relabelled(g, sudoku::seventeen_clues()); }

void sparse_top(kit::Generator& g) { print_relabelled(g, sudoku::sparse_top()); }

void explore(kit::Generator& g) {
  g.repeat(1, g.number("puzzles"), [&] {
    const std::string grid = full_grid(g);
    std::vector<int> clues = cells_from(0);
    std::vector<int> order;
    g.repeat(0, g.number("tries"), [&] {
      order.push_back(g.pick(clues));
      clues.erase(std::find(clues.begin(), clues.end(), order.back()));
    });
    g.line(dig(grid, order, 300));
  });
  g.line("end");
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"random", random_puzzles},
                        {"each-blank", each_blank},
                        {"seventeen-clues", seventeen_clues},
                        {"sparse-top", sparse_top},
                        {"explore", explore}});
}
