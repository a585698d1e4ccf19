// WRONG: fills the blanks in reading order.
#include <iostream>
#include <string>
using namespace std;

string grid;
int row[9], column[9], box[3][3];  // The digits in use.

int candidates(int x, int y) { return 511 & ~(row[x] | column[y] | box[x / 3][y / 3]); }

void flip(int x, int y, int digit) {
  row[x] ^= 1 << digit;
  column[y] ^= 1 << digit;
  box[x / 3][y / 3] ^= 1 << digit;
}

bool dfs(int cell) {
  while (cell < 81 && grid[cell] != '.') cell++;
  if (cell == 81) return true;
  int x = cell / 9, y = cell % 9;
  for (int left = candidates(x, y); left; left &= left - 1) {
    int digit = __builtin_ctz(left);
    grid[x * 9 + y] = '1' + digit;
    flip(x, y, digit);
    if (dfs(cell + 1)) return true;
    flip(x, y, digit);
    grid[x * 9 + y] = '.';
  }
  return false;
}

int main() {
  while (cin >> grid && grid != "end") {
    for (int i = 0; i < 9; i++) row[i] = column[i] = box[i / 3][i % 3] = 0;
    for (int i = 0; i < grid.size(); i++) {
      if (grid[i] != '.') {
        flip(i / 9, i % 9, grid[i] - '1');
      }
    }
    dfs(0);
    cout << grid << endl;
  }
}
