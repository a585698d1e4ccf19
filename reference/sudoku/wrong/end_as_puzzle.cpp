// WRONG: reads to the end of the file, and takes `end` for a puzzle.
#include <iostream>
#include <string>
using namespace std;

string grid;
int row[9], column[9], box[3][3];  // The digits in use.
int ones[512];

int candidates(int x, int y) { return 511 & ~(row[x] | column[y] | box[x / 3][y / 3]); }

void flip(int x, int y, int digit) {
  row[x] ^= 1 << digit;
  column[y] ^= 1 << digit;
  box[x / 3][y / 3] ^= 1 << digit;
}

bool dfs(int blanks) {
  if (blanks == 0) return true;
  int x = 0, y = 0, fewest = 10;
  for (int i = 0; i < 9; i++) {
    for (int j = 0; j < 9; j++) {
      if (grid[i * 9 + j] == '.' && ones[candidates(i, j)] < fewest) {
        fewest = ones[candidates(i, j)];
        x = i;
        y = j;
      }
    }
  }
  for (int left = candidates(x, y); left; left &= left - 1) {
    int digit = __builtin_ctz(left);
    grid[x * 9 + y] = '1' + digit;
    flip(x, y, digit);
    if (dfs(blanks - 1)) return true;
    flip(x, y, digit);
    grid[x * 9 + y] = '.';
  }
  return false;
}

int main() {
  for (int i = 1; i < 512; i++) ones[i] = ones[i / 2] + i % 2;
  while (cin >> grid) {
    for (int i = 0; i < 9; i++) row[i] = column[i] = box[i / 3][i % 3] = 0;
    int blanks = 0;
    for (int i = 0; i < grid.size(); i++) {
      if (grid[i] == '.') {
        blanks++;
      } else {
        flip(i / 9, i % 9, grid[i] - '1');
      }
    }
    dfs(blanks);
    cout << grid << endl;
  }
}
