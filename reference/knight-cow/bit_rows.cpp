// No queue: the cells within so many jumps of the hay are kept as rows of bits, and the whole set
// jumps at once until it covers the cow.
#include <bitset>
#include <iostream>
#include <vector>

using Row = std::bitset<150>;

int main() {
  int columns = 0;
  int rows = 0;
  std::cin >> columns >> rows;
  std::vector<Row> is_free(rows + 4);  // Two empty rows above and two below.
  std::vector<Row> covered(rows + 4);
  int cow_row = 0;
  int cow_column = 0;
  for (int row = 2; row < rows + 2; ++row) {
    for (int column = 0; column < columns; ++column) {
      char cell = 0;
      std::cin >> cell;
      is_free[row][column] = cell != '*';
      covered[row][column] = cell == 'H';
      if (cell != 'K') continue;
      cow_row = row;
      cow_column = column;
    }
  }

  int jumps = 0;
  for (; !covered[cow_row][cow_column]; ++jumps) {
    const std::vector<Row> before = covered;
    for (int row = 2; row < rows + 2; ++row) {
      const Row one_away = before[row - 1] | before[row + 1];
      const Row two_away = before[row - 2] | before[row + 2];
      covered[row] |=
          (one_away << 2 | one_away >> 2 | two_away << 1 | two_away >> 1) & is_free[row];
    }
  }
  std::cout << jumps << '\n';
}
