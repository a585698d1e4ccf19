// WRONG: starts from the first 1 only.
#include <cstdio>
#include <queue>
#include <utility>

const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};
int rows, columns;
char matrix[1010][1010];
bool seen[1010][1010];
int distance[1010][1010];

int main() {
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; row++) scanf("%s", matrix[row]);
  std::queue<std::pair<int, int>> queue;
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      if (matrix[row][column] != '1' || !queue.empty()) continue;
      seen[row][column] = true;
      queue.push({row, column});
    }
  }
  while (!queue.empty()) {
    auto [row, column] = queue.front();
    queue.pop();
    for (int i = 0; i < 4; i++) {
      int r = row + DR[i], c = column + DC[i];
      if (r < 0 || r >= rows || c < 0 || c >= columns || seen[r][c]) continue;
      seen[r][c] = true;
      distance[r][c] = distance[row][column] + 1;
      queue.push({r, c});
    }
  }
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) printf("%d ", distance[row][column]);
    printf("\n");
  }
}
