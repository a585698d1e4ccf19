// WRONG: undoes each mark on the way back, and so tries every route.
#include <cstring>
#include <iostream>

const int size = 110;
const int row_step[] = {-1, 0, 1, 0};
const int column_step[] = {0, 1, 0, -1};
int n, a_row, a_column, b_row, b_column;
char maze[size][size];
bool seen[size][size];

bool dfs(int row, int column) {
  if (row == b_row && column == b_column) return true;
  seen[row][column] = true;
  for (int i = 0; i < 4; i++) {
    int r = row + row_step[i], c = column + column_step[i];
    if (r < 0 || r >= n || c < 0 || c >= n) continue;
    if (maze[r][c] != '.' || seen[r][c]) continue;
    if (dfs(r, c)) return true;
  }
  seen[row][column] = false;
  return false;
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases--) {
    std::cin >> n;
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) std::cin >> maze[r][c];
    }
    std::cin >> a_row >> a_column >> b_row >> b_column;
    std::memset(seen, 0, sizeof seen);
    bool ends_open = maze[a_row][a_column] == '.' && maze[b_row][b_column] == '.';
    std::cout << (ends_open && dfs(a_row, a_column) ? "YES" : "NO") << std::endl;
  }
}
