// WRONG: searches the whole matrix from each 1 in turn.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <queue>
#include <utility>
#include <vector>

const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};
int rows, columns;
char matrix[1010][1010];
int distance[1010][1010];

void search(int start_row, int start_column) {
  std::vector<std::vector<int>> steps(rows, std::vector<int>(columns, -1));
  std::queue<std::pair<int, int>> queue;
  steps[start_row][start_column] = 0;
  queue.push({start_row, start_column});
  while (!queue.empty()) {
    auto [row, column] = queue.front();
    queue.pop();
    distance[row][column] = std::min(distance[row][column], steps[row][column]);
    for (int i = 0; i < 4; i++) {
      int r = row + DR[i], c = column + DC[i];
      if (r < 0 || r >= rows || c < 0 || c >= columns || steps[r][c] != -1) continue;
      steps[r][c] = steps[row][column] + 1;
      queue.push({r, c});
    }
  }
}

int main() {
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; row++) scanf("%s", matrix[row]);
  memset(distance, 0x3f, sizeof distance);
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      if (matrix[row][column] == '1') search(row, column);
    }
  }
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) printf("%d ", distance[row][column]);
    printf("\n");
  }
}
