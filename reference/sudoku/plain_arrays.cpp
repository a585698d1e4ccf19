// The fewest-candidates method without bit sets, and in the opposite orders: the last of the
// tightest blanks, and digits from 9 down.
#include <iostream>
#include <string>

std::string grid;
bool in_row[9][10], in_column[9][10], in_box[3][3][10];

bool allowed(int row, int column, int digit) {
  return !in_row[row][digit] && !in_column[column][digit] && !in_box[row / 3][column / 3][digit];
}

void mark(int row, int column, int digit, bool used) {
  in_row[row][digit] = in_column[column][digit] = in_box[row / 3][column / 3][digit] = used;
}

bool fill() {
  int chosen = -1;
  int fewest = 9;
  for (int cell = 0; cell < 81; ++cell) {
    if (grid[cell] != '.') continue;
    int choices = 0;
    for (int digit = 1; digit <= 9; ++digit) choices += allowed(cell / 9, cell % 9, digit) ? 1 : 0;
    if (choices > fewest) continue;
    chosen = cell;
    fewest = choices;
  }
  if (chosen < 0) return true;
  for (int digit = 9; digit >= 1; --digit) {
    if (!allowed(chosen / 9, chosen % 9, digit)) continue;
    grid[chosen] = static_cast<char>('0' + digit);
    mark(chosen / 9, chosen % 9, digit, true);
    if (fill()) return true;
    mark(chosen / 9, chosen % 9, digit, false);
    grid[chosen] = '.';
  }
  return false;
}

int main() {
  while (std::cin >> grid && grid != "end") {
    for (int cell = 0; cell < 81; ++cell) {
      for (int digit = 1; digit <= 9; ++digit) mark(cell / 9, cell % 9, digit, false);
    }
    for (int cell = 0; cell < 81; ++cell) {
      if (grid[cell] != '.') mark(cell / 9, cell % 9, grid[cell] - '0', true);
    }
    fill();
    std::cout << grid << std::endl;
  }
}
