// WRONG: undoes each mark on the way back, and so walks every route.
#include <iostream>
#include <set>
#include <utility>

const int size = 25;
const int row_step[] = {-1, 0, 1, 0};
const int column_step[] = {0, 1, 0, -1};
int width, height, start_row, start_column;
char tiles[size][size];
bool seen[size][size];
std::set<std::pair<int, int>> reached;

void dfs(int row, int column) {
  seen[row][column] = true;
  reached.insert({row, column});
  for (int i = 0; i < 4; i++) {
    int r = row + row_step[i], c = column + column_step[i];
    if (r < 1 || r > height || c < 1 || c > width) continue;
    if (tiles[r][c] != '.' || seen[r][c]) continue;
    dfs(r, c);
  }
  seen[row][column] = false;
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
  reached.clear();
  dfs(start_row, start_column);
  std::cout << reached.size() << std::endl;
}

int main() {
  while (std::cin >> width >> height && width != 0) solve();
}
