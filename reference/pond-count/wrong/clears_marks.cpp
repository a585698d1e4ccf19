// WRONG: clears every mark before each pond.
#include <cstdio>
#include <cstring>

const int SIZE = 1010;
int rows, columns;
char field[SIZE][SIZE];
int seen[SIZE][SIZE];
struct Cell {
  int row, column;
} queue[SIZE * SIZE];

void fill(int row, int column) {
  int head = 0, tail = 0;
  queue[tail++] = {row, column};
  seen[row][column] = 1;
  while (head < tail) {
    Cell cell = queue[head++];
    for (int r = cell.row - 1; r <= cell.row + 1; r++) {
      for (int c = cell.column - 1; c <= cell.column + 1; c++) {
        if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
        if (field[r][c] != 'W' || seen[r][c]) continue;
        seen[r][c] = 1;
        field[r][c] = '.';
        queue[tail++] = {r, c};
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
      if (field[row][column] != 'W' || seen[row][column]) continue;
      memset(seen, 0, sizeof seen);
      fill(row, column);
      ponds++;
    }
  }
  printf("%d\n", ponds);
}
