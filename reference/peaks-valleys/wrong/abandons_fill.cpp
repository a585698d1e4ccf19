// WRONG: stops filling once the region is known to be neither kind.
#include <cstdio>
#include <queue>
#include <utility>

int n;
int height[1010][1010];
bool seen[1010][1010];
bool higher, lower;

void fill(int start_row, int start_column) {
  int level = height[start_row][start_column];
  higher = lower = false;
  std::queue<std::pair<int, int>> queue;
  seen[start_row][start_column] = true;
  queue.push({start_row, start_column});
  while (!queue.empty()) {
    if (higher && lower) return;
    auto [row, column] = queue.front();
    queue.pop();
    for (int r = row - 1; r <= row + 1; r++) {
      for (int c = column - 1; c <= column + 1; c++) {
        if (r < 0 || r >= n || c < 0 || c >= n) continue;
        if (height[r][c] > level) higher = true;
        if (height[r][c] < level) lower = true;
        if (height[r][c] != level || seen[r][c]) continue;
        seen[r][c] = true;
        queue.push({r, c});
      }
    }
  }
}

int main() {
  scanf("%d", &n);
  for (int row = 0; row < n; row++) {
    for (int column = 0; column < n; column++) scanf("%d", &height[row][column]);
  }
  int peaks = 0, valleys = 0;
  for (int row = 0; row < n; row++) {
    for (int column = 0; column < n; column++) {
      if (seen[row][column]) continue;
      fill(row, column);
      if (!higher) peaks++;
      if (!lower) valleys++;
    }
  }
  printf("%d %d\n", peaks, valleys);
}
