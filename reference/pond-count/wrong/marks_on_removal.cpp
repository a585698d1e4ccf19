// WRONG: marks a cell when it leaves the queue, and never checks it again.
#include <cstdio>
#include <queue>
#include <utility>

int rows, columns;
char field[1010][1010];

void fill(int start_row, int start_column) {
  std::queue<std::pair<int, int>> queue;
  queue.push({start_row, start_column});
  while (!queue.empty()) {
    auto [row, column] = queue.front();
    queue.pop();
    field[row][column] = '.';
    for (int r = row - 1; r <= row + 1; r++) {
      for (int c = column - 1; c <= column + 1; c++) {
        if (r >= 0 && r < rows && c >= 0 && c < columns && field[r][c] == 'W') queue.push({r, c});
      }
    }
  }
}

int main() {
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; row++) scanf("%s", field[row]);
  int ponds = 0;
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      if (field[row][column] != 'W') continue;
      fill(row, column);
      ponds++;
    }
  }
  printf("%d\n", ponds);
}
