// WRONG: tries every route that could still beat the best so far.
#include <cstdio>

const int DR[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int DC[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int rows, columns;
char pasture[160][160];
bool on_route[160][160];
int best = 1000000;

void search(int row, int column, int jumps) {
  if (jumps >= best) return;
  if (pasture[row][column] == 'H') {
    best = jumps;
    return;
  }
  on_route[row][column] = true;
  for (int i = 0; i < 8; i++) {
    int r = row + DR[i], c = column + DC[i];
    if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
    if (pasture[r][c] != '*' && !on_route[r][c]) search(r, c, jumps + 1);
  }
  on_route[row][column] = false;
}

int main() {
  scanf("%d %d", &columns, &rows);
  for (int row = 0; row < rows; row++) scanf("%s", pasture[row]);
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      if (pasture[row][column] == 'K') search(row, column, 0);
    }
  }
  printf("%d\n", best);
}
