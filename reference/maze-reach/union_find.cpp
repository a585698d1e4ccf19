// No search: join neighbouring open cells, then see whether A and B are in one set.
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

std::vector<int> parent;

int find_root(int cell) {
  while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
  return cell;
}

void join(int one, int other) {
  const int root = find_root(one);
  parent[root] = find_root(other);
}

int read_cell(int side) {
  int row = 0;
  int column = 0;
  std::cin >> row >> column;
  return row * side + column;
}

int main() {
  int cases = 0;
  std::cin >> cases;
  while (cases-- > 0) {
    int side = 0;
    std::cin >> side;
    std::string cells(side * side, '#');
    for (char& cell : cells) std::cin >> cell;
    parent.resize(cells.size());
    std::iota(parent.begin(), parent.end(), 0);
    for (int cell = 0; cell < side * side; ++cell) {
      if (cells[cell] == '#') continue;
      if (cell % side > 0 && cells[cell - 1] == '.') join(cell, cell - 1);
      if (cell >= side && cells[cell - side] == '.') join(cell, cell - side);
    }
    const int a = read_cell(side);
    const int b = read_cell(side);
    std::cout << (cells[a] == '.' && find_root(a) == find_root(b) ? "YES" : "NO") << '\n';
  }
}
