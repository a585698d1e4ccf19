// WRONG: measures from each 0 to every 1.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

int rows, columns;
char matrix[1010][1010];
std::vector<std::pair<int, int>> ones;

int nearest(int row, int column) {
  if (matrix[row][column] == '1') return 0;
  int best = rows + columns;
  for (auto [r, c] : ones) best = std::min(best, abs(r - row) + abs(c - column));
  return best;
}

int main() {
  scanf("%d %d", &rows, &columns);
  for (int row = 0; row < rows; row++) {
    scanf("%s", matrix[row]);
    for (int column = 0; column < columns; column++) {
      if (matrix[row][column] == '1') ones.push_back({row, column});
    }
  }
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) printf("%d ", nearest(row, column));
    printf("\n");
  }
}
