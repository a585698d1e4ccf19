// WRONG: aims only for the value that is commonest in the centre at the start.
#include <algorithm>
#include <iostream>

const int lines[8][7] = {
    {0, 2, 6, 11, 15, 20, 22},     // A
    {1, 3, 8, 12, 17, 21, 23},     // B
    {10, 9, 8, 7, 6, 5, 4},        // C
    {19, 18, 17, 16, 15, 14, 13},  // D
    {23, 21, 17, 12, 8, 3, 1},     // E
    {22, 20, 15, 11, 6, 2, 0},     // F
    {13, 14, 15, 16, 17, 18, 19},  // G
    {4, 5, 6, 7, 8, 9, 10},        // H
};
const int opposite[8] = {5, 4, 7, 6, 1, 0, 3, 2};
const int centre[8] = {6, 7, 8, 11, 12, 15, 16, 17};
int board[24], goal;
char path[100];

void shift(int move) {
  int first = board[lines[move][0]];
  for (int i = 0; i < 6; i++) board[lines[move][i]] = board[lines[move][i + 1]];
  board[lines[move][6]] = first;
}

int estimate() {
  int count[4] = {};
  for (int cell : centre) count[board[cell]]++;
  return 8 - count[goal];
}

bool search(int depth, int limit, int previous) {
  if (depth + estimate() > limit) return false;
  if (estimate() == 0) return true;
  for (int move = 0; move < 8; move++) {
    if (opposite[move] == previous) continue;
    shift(move);
    path[depth] = 'A' + move;
    if (search(depth + 1, limit, move)) return true;
    shift(opposite[move]);
  }
  return false;
}

int main() {
  while (std::cin >> board[0] && board[0] != 0) {
    for (int i = 1; i < 24; i++) std::cin >> board[i];
    int count[4] = {};
    for (int cell : centre) count[board[cell]]++;
    goal = std::max_element(count + 1, count + 4) - count;
    int limit = 0;
    while (!search(0, limit, -1)) limit++;
    if (limit == 0) std::cout << "No moves needed";
    for (int i = 0; i < limit; i++) std::cout << path[i];
    std::cout << std::endl;
    std::cout << board[6] << std::endl;
  }
}
