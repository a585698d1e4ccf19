// WRONG: lists the steps as north, east, south, west, which is not the order of the bits.
#include <algorithm>
#include <cstdio>
#include <queue>
#include <utility>

const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};
int rows, columns, area;
int walls[55][55];
bool seen[55][55];

void fill(int start_row, int start_column) {
  std::queue<std::pair<int, int>> queue;
  seen[start_row][start_column] = true;
  queue.push({start_row, start_column});
  while (!queue.empty()) {
    auto [row, column] = queue.front();
    queue.pop();
    area++;
    for (int i = 0; i < 4; i++) {
      int r = row + DR[i], c = column + DC[i];
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      if ((walls[row][column] >> i & 1) || seen[r][c]) continue;
      seen[r][c] = true;
      queue.push({r, c});
    }
  }
}

int main() {
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) scanf("%d", &walls[row][column]);
  }
  int rooms = 0, largest = 0;
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      if (seen[row][column]) continue;
      area = 0;
      fill(row, column);
      rooms++;
      largest = std::max(largest, area);
    }
  }
  printf("%d\n%d\n", rooms, largest);
}
