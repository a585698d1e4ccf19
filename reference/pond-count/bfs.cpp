// Flood fill by breadth-first search.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

int rows;
int columns;
std::vector<std::string> field;

// Dries the whole pond that holds the given cell. Drying a cell as it enters the queue is the
// visited mark, so no cell is queued twice.
void drain(int start_row, int start_column) {
  std::queue<std::pair<int, int>> queue;
  field[start_row][start_column] = '.';
  queue.emplace(start_row, start_column);
  while (!queue.empty()) {
    const auto [row, column] = queue.front();
    queue.pop();
    for (int r = row - 1; r <= row + 1; ++r) {
      for (int c = column - 1; c <= column + 1; ++c) {
        if (r < 0 || r >= rows || c < 0 || c >= columns || field[r][c] != 'W') continue;
        field[r][c] = '.';
        queue.emplace(r, c);
      }
    }
  }
}

int main() {
  std::cin >> rows >> columns;
  field.resize(rows);
  for (std::string& row : field) std::cin >> row;

  int ponds = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      if (field[row][column] != 'W') continue;
      drain(row, column);
      ++ponds;
    }
  }
  std::cout << ponds << '\n';
}
