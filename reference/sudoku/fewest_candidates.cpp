// Depth-first search that always fills the blank with the fewest candidates.
#include <iostream>
#include <string>

constexpr int side = 9;
constexpr int all_digits = (1 << side) - 1;  // In a set of digits, bit 0 stands for the digit 1.

std::string grid;
int row_lacks[side], column_lacks[side], box_lacks[side];
int set_size[all_digits + 1];

int box_of(int cell) { return cell / 27 * 3 + cell % side / 3; }

// Infeasibility: only a digit that the row, the column and the box all lack is ever tried.
int candidates(int cell) {
  return row_lacks[cell / side] & column_lacks[cell % side] & box_lacks[box_of(cell)];
}

// Takes a digit from the cell's three sets, or gives it back.
void toggle(int cell, int bit) {
  row_lacks[cell / side] ^= bit;
  column_lacks[cell % side] ^= bit;
  box_lacks[box_of(cell)] ^= bit;
}

bool fill() {
  // Search order: every blank must be filled some time, so any may go next. The tightest one makes
  // the fewest branches, and none at all if it has no candidate.
  int chosen = -1;
  int fewest = side + 1;
  for (int cell = 0; cell < side * side; ++cell) {
    if (grid[cell] == '.' && set_size[candidates(cell)] < fewest) {
      chosen = cell;
      fewest = set_size[candidates(cell)];
    }
  }
  if (chosen == -1) return true;

  for (int untried = candidates(chosen); untried != 0; untried &= untried - 1) {
    const int bit = untried & -untried;
    grid[chosen] = static_cast<char>('1' + set_size[bit - 1]);
    toggle(chosen, bit);
    if (fill()) return true;
    toggle(chosen, bit);
  }
  grid[chosen] = '.';
  return false;
}

int main() {
  for (int set = 1; set <= all_digits; ++set) set_size[set] = set_size[set / 2] + set % 2;
  while (std::cin >> grid && grid != "end") {
    for (int i = 0; i < side; ++i) {
      row_lacks[i] = column_lacks[i] = box_lacks[i] = all_digits;
    }
    for (int cell = 0; cell < side * side; ++cell) {
      if (grid[cell] != '.') toggle(cell, 1 << (grid[cell] - '1'));
    }
    fill();
    std::cout << grid << '\n';
  }
}
