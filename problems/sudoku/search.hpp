// The fewest-candidates search, run past the first solution. Its whole tree proves a solution
// unique, and is as large as any order of trying the digits can make it.
#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

namespace sudoku {

inline constexpr int cells = 81;

inline int box_of(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

/// Which of the blanks with equally few candidates is taken.
enum class Ties { first_by_rows, last_by_rows, first_by_columns, last_by_columns };

class Search {
 public:
  /// Stops at the second solution, or once it has made more than `budget` calls.
  Search(std::string puzzle, Ties ties, long long budget)
      : grid_(std::move(puzzle)), budget_(budget) {
    const bool backwards = ties == Ties::last_by_rows || ties == Ties::last_by_columns;
    const bool by_columns = ties == Ties::first_by_columns || ties == Ties::last_by_columns;
    for (int i = 0; i < cells; ++i) {
      const int place = backwards ? cells - 1 - i : i;
      const int cell = by_columns ? place % 9 * 9 + place / 9 : place;
      const Cell where{cell, cell / 9, 9 + cell % 9, 18 + box_of(cell)};
      if (grid_[cell] == '.') {
        blanks_.push_back(where);
        continue;
      }
      const int bit = 1 << (grid_[cell] - '1');
      if ((candidates(where) & bit) == 0) return;
      toggle(where, bit);
    }
    fill();
  }

  int solutions() const { return solutions_; }
  const std::string& solution() const { return solution_; }
  bool proved_unique() const { return solutions_ == 1 && calls_ <= budget_; }

 private:
  struct Cell {
    int index, row, column, box;
  };

  static constexpr std::array<int, 512> sizes = [] {
    std::array<int, 512> table{};
    for (int set = 1; set < 512; ++set) table[set] = table[set / 2] + set % 2;
    return table;
  }();

  int candidates(const Cell& cell) const {
    return 511 & ~(used_[cell.row] | used_[cell.column] | used_[cell.box]);
  }

  void toggle(const Cell& cell, int bit) {
    for (const int unit : {cell.row, cell.column, cell.box}) used_[unit] ^= bit;
  }

  void fill() {
    if (solutions_ > 1 || ++calls_ > budget_) return;
    const Cell* chosen = nullptr;
    int fewest = 10;
    for (const Cell& cell : blanks_) {
      if (grid_[cell.index] != '.' || sizes[candidates(cell)] >= fewest) continue;
      chosen = &cell;
      fewest = sizes[candidates(cell)];
      // Programs that look further, for a blank with no candidate, make fewer calls.
      if (fewest <= 1) break;
    }
    if (chosen == nullptr) {
      ++solutions_;
      solution_ = grid_;
      return;
    }
    for (int left = candidates(*chosen); left != 0; left &= left - 1) {
      const int bit = left & -left;
      grid_[chosen->index] = static_cast<char>('1' + sizes[bit - 1]);
      toggle(*chosen, bit);
      fill();
      toggle(*chosen, bit);
    }
    grid_[chosen->index] = '.';
  }

  std::string grid_;
  std::string solution_;
  std::vector<Cell> blanks_;
  std::array<int, 27> used_{};
  long long budget_;
  long long calls_ = 0;
  int solutions_ = 0;
};

/// Whether the puzzle has one solution, found within `budget` calls in every order.
inline bool is_fair(const std::string& puzzle, long long budget) {
  for (const Ties ties :
       {Ties::first_by_rows, Ties::last_by_rows, Ties::first_by_columns, Ties::last_by_columns}) {
    if (!Search(puzzle, ties, budget).proved_unique()) return false;
  }
  return true;
}

}  // namespace sudoku
