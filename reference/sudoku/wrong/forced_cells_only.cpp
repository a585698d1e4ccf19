// WRONG: fills the cells that have one candidate, and never guesses.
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

bool fill_one() {
  for (int i = 0; i < 81; i++) {
    int left = candidates(i / 9, i % 9);
    if (grid[i] == '.' && ones[left] == 1) {
      grid[i] = '1' + __builtin_ctz(left);
      flip(i / 9, i % 9, grid[i] - '1');
      return true;
    }
  }
  return false;
}

int main() {
  for (int i = 1; i < 512; i++) ones[i] = ones[i / 2] + i % 2;
  while (cin >> grid && grid != "end") {
    for (int i = 0; i < 9; i++) row[i] = column[i] = box[i / 3][i % 3] = 0;
    int blanks = 0;
    for (int i = 0; i < grid.size(); i++) {
      if (grid[i] == '.') {
        blanks++;
      } else {
        flip(i / 9, i % 9, grid[i] - '1');
      }
    }
    while (blanks > 0 && fill_one()) blanks--;
    cout << grid << endl;
  }
}
