// WRONG: counts only the tiles that it steps onto.
#include <cstring>
#include <iostream>

const int size = 25;
const int row_step[] = {-1, 0, 1, 0};
const int column_step[] = {0, 1, 0, -1};
int width, height, start_row, start_column;
char tiles[size][size];
bool seen[size][size];

int dfs(int row, int column) {
  seen[row][column] = true;
  int count = 0;
  for (int i = 0; i < 4; i++) {
    int r = row + row_step[i], c = column + column_step[i];
    if (r < 1 || r > height || c < 1 || c > width) continue;
    if (tiles[r][c] != '.' || seen[r][c]) continue;
    count += 1 + dfs(r, c);
  }
  return count;
}

void solve() {
  for (int r = 1; r <= height; r++) {
    for (int c = 1; c <= width; c++) {
      std::cin >> tiles[r][c];
      if (tiles[r][c] == '@') {
        start_row = r;
        start_column = c;
      }
    }
  }
  std::memset(seen, 0, sizeof seen);
  std::cout << dfs(start_row, start_column) << std::endl;
}

int main() {
  while (std::cin >> width >> height && width != 0) solve();
}
