// No search: every cell starts as a room, and is joined to those west and north of it as it is
// read.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

std::vector<int> parent;

int find_root(int cell) {
  while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
  return cell;
}

void join(int one, int other) {
  const int root = find_root(other);
  parent[find_root(one)] = root;
}

int main() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  const int cells = rows * columns;
  parent.resize(cells);
  std::iota(parent.begin(), parent.end(), 0);
  for (int cell = 0; cell < cells; ++cell) {
    int walls = 0;
    std::cin >> walls;
    if ((walls & 1) == 0) join(cell, cell - 1);
    if ((walls & 2) == 0) join(cell, cell - columns);
  }

  std::vector<int> areas(cells);
  for (int cell = 0; cell < cells; ++cell) ++areas[find_root(cell)];
  std::cout << cells - std::count(areas.begin(), areas.end(), 0) << '\n';
  std::cout << *std::max_element(areas.begin(), areas.end()) << '\n';
}
