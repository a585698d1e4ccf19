// No search: every wet cell starts as a pond, and each join of two different ponds removes one.
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

std::vector<int> parent;

int find_root(int cell) {
  while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
  return cell;
}

int main() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  std::vector<std::string> field(rows);
  for (std::string& row : field) std::cin >> row;
  parent.resize(rows * columns);
  std::iota(parent.begin(), parent.end(), 0);

  // The neighbours that come earlier in reading order.
  constexpr int earlier[4][2] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}};
  int ponds = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (field[row][column] != 'W') continue;
      ++ponds;
      for (const auto& step : earlier) {
        const int r = row + step[0];
        const int c = column + step[1];
        if (r < 0 || c < 0 || c >= columns || field[r][c] != 'W') continue;
        const int mine = find_root(row * columns + column);
        const int theirs = find_root(r * columns + c);
        if (mine == theirs) continue;
        parent[mine] = theirs;
        --ponds;
      }
    }
  }
  std::cout << ponds << '\n';
}
