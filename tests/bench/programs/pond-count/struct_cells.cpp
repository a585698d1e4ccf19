#include <cstdio>
#include <iostream>
#include <queue>
using namespace std;

struct Cell {
  int row, column;
};
int n, m;
bool wet[1003][1003];
queue<Cell> cells;

void flood(int row, int column) {
  wet[row][column] = false;
  cells.push({row, column});
  for (; !cells.empty(); cells.pop()) {
    Cell c = cells.front();
    for (int r = c.row - 1; r <= c.row + 1; r++) {
      for (int k = c.column - 1; k <= c.column + 1; k++) {
        if (wet[r][k]) wet[r][k] = false, cells.push({r, k});
      }
    }
  }
}

int main() {
  cin >> n >> m;
  for (int i = 1; i <= n; i++) {
    string line;
    cin >> line;
    for (int j = 1; j <= m; j++) wet[i][j] = line[j - 1] == 'W';
  }
  int count = 0;
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) {
      if (wet[i][j]) flood(i, j), ++count;
    }
  }
  cout << count << endl;
}
