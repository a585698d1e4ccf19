#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int rows, columns;
  cin >> rows >> columns;
  vector<string> grid(rows);
  for (string& row : grid) cin >> row;
  vector<pair<int, int>> stack;
  auto drain = [&](int r, int c) {
    if (r < 0 || c < 0 || r >= rows || c >= columns || grid[r][c] != 'W') return false;
    grid[r][c] = '.';
    stack.emplace_back(r, c);
    return true;
  };
  int ponds = 0;
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) {
      ponds += drain(r, c);
      while (!stack.empty()) {
        auto [y, x] = stack.back();
        stack.pop_back();
        for (int d = 0; d < 9; ++d) drain(y + d / 3 - 1, x + d % 3 - 1);
      }
    }
  }
  cout << ponds << '\n';
}
