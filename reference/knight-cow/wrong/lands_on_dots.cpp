// WRONG: lands only on cells marked with a dot.
#include <cstdio>
#include <cstring>
#include <queue>
#include <utility>

const int DR[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int DC[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int rows, columns;
char pasture[160][160];
int jumps[160][160];

int search(int start_row, int start_column) {
  memset(jumps, -1, sizeof jumps);
  std::queue<std::pair<int, int>> queue;
  jumps[start_row][start_column] = 0;
  queue.push({start_row, start_column});
  while (!queue.empty()) {
    auto [row, column] = queue.front();
    queue.pop();
    if (pasture[row][column] == 'H') return jumps[row][column];
    for (int i = 0; i < 8; i++) {
      int r = row + DR[i], c = column + DC[i];
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      if (pasture[r][c] != '.' || jumps[r][c] != -1) continue;
      jumps[r][c] = jumps[row][column] + 1;
      queue.push({r, c});
    }
  }
  return -1;
}

int main() {
  scanf("%d %d", &columns, &rows);
  for (int row = 0; row < rows; row++) scanf("%s", pasture[row]);
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      if (pasture[row][column] == 'K') printf("%d\n", search(row, column));
    }
  }
}
