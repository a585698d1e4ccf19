// IDA*: iterative deepening that gives up as soon as an estimate exceeds the moves left.
#include <algorithm>
#include <iostream>
#include <string>

// Cells count from 0. Each line starts at the end that has its letter.
constexpr int lines[8][7] = {
    {0, 2, 6, 11, 15, 20, 22},     // A
    {1, 3, 8, 12, 17, 21, 23},     // B
    {10, 9, 8, 7, 6, 5, 4},        // C
    {19, 18, 17, 16, 15, 14, 13},  // D
    {23, 21, 17, 12, 8, 3, 1},     // E
    {22, 20, 15, 11, 6, 2, 0},     // F
    {13, 14, 15, 16, 17, 18, 19},  // G
    {4, 5, 6, 7, 8, 9, 10},        // H
};
constexpr int opposite[8] = {5, 4, 7, 6, 1, 0, 3, 2};
constexpr int centre[8] = {6, 7, 8, 11, 12, 15, 16, 17};
constexpr int no_move = -1;

int board[24];
std::string moves;

void shift(int move) {
  const int* line = lines[move];
  const int pushed_off = board[line[0]];
  for (int i = 0; i < 6; ++i) board[line[i]] = board[line[i + 1]];
  board[line[6]] = pushed_off;
}

// A move brings just one new value into the centre, so this never overstates the moves needed.
int estimate() {
  int count[4] = {};
  for (const int cell : centre) ++count[board[cell]];
  return 8 - std::max({count[1], count[2], count[3]});
}

// On success the board is left solved, with the way there in `moves`.
bool solve(int moves_left, int previous) {
  const int needed = estimate();
  if (needed == 0) return true;
  if (needed > moves_left) return false;
  // From A to H, so the first sequence found is the first in alphabetical order.
  for (int move = 0; move < 8; ++move) {
    if (opposite[move] == previous) continue;  // No shortest sequence undoes its last move.
    shift(move);
    moves.push_back(static_cast<char>('A' + move));
    if (solve(moves_left - 1, move)) return true;
    moves.pop_back();
    shift(opposite[move]);
  }
  return false;
}

int main() {
  while (std::cin >> board[0] && board[0] != 0) {
    for (int cell = 1; cell < 24; ++cell) std::cin >> board[cell];
    moves.clear();
    int limit = 0;
    while (!solve(limit, no_move)) ++limit;
    std::cout << (moves.empty() ? "No moves needed" : moves) << '\n' << board[centre[0]] << '\n';
  }
}
