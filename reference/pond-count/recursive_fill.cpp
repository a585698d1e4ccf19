// Flood fill by depth-first search. It goes up to a million calls deep, which is safe only because
// the judge lets the stack grow to the memory limit.
#include <cstdio>

constexpr int max_side = 1000;
char field[max_side + 2][max_side + 3];  // A dry border saves the range checks.

void drain(int row, int column) {
  field[row][column] = '.';
  for (int r = row - 1; r <= row + 1; ++r) {
    for (int c = column - 1; c <= column + 1; ++c) {
      if (field[r][c] == 'W') drain(r, c);
    }
  }
}

int main() {
  int rows = 0;
  int columns = 0;
  if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int row = 1; row <= rows; ++row) {
    if (std::scanf("%s", &field[row][1]) != 1) return 1;
  }
  int ponds = 0;
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) {
      if (field[row][column] != 'W') continue;
      drain(row, column);
      ++ponds;
    }
  }
  std::printf("%d\n", ponds);
}
