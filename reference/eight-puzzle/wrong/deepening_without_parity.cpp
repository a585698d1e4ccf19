// WRONG: deepens until it finds the goal, with no test for unsolvable boards.
#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
const char names[] = "urdl";

int estimate(const string& board) {
  int sum = 0;
  for (int i = 0; i < 9; i++) {
    if (board[i] == 'x') continue;
    int home = board[i] - '1';
    sum += abs(i / 3 - home / 3) + abs(i % 3 - home % 3);
  }
  return sum;
}

string board(9, ' '), route;

bool search(int gap, int previous, int moves_left) {
  int rest = estimate(board);
  if (rest == 0) return true;
  if (rest > moves_left) return false;
  for (int i = 0; i < 4; i++) {
    int r = gap / 3 + dr[i], c = gap % 3 + dc[i], cell = r * 3 + c;
    if (r < 0 || r > 2 || c < 0 || c > 2 || cell == previous) continue;
    swap(board[gap], board[cell]);
    route += names[i];
    if (search(cell, gap, moves_left - 1)) return true;
    route.pop_back();
    swap(board[gap], board[cell]);
  }
  return false;
}

int main() {
  for (char& cell : board) cin >> cell;
  int limit = 0;
  while (!search(board.find('x'), -1, limit)) limit++;
  cout << route << endl;
}
