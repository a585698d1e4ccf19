// Plain breadth-first search, with no estimate and no parity test. A board's place among all the
// permutations of nine cells indexes the visited marks.
#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <vector>

using Board = std::array<char, 9>;  // The tiles are 0 to 7 and the gap is 8, so the goal ranks 0.

int rank_of(const Board& board) {
  static const std::array<int, 512> bit_count = [] {
    std::array<int, 512> counts{};
    for (int set = 1; set < 512; ++set) counts[set] = counts[set / 2] + set % 2;
    return counts;
  }();
  int rank = 0;
  int unused = 511;
  for (int i = 0; i < 9; ++i) {
    unused -= 1 << board[i];
    rank = rank * (9 - i) + bit_count[unused & ((1 << board[i]) - 1)];
  }
  return rank;
}

struct Node {
  Board board;
  char move;
  int parent;
};

int main() {
  Board start{};
  for (char& cell : start) {
    std::cin >> cell;
    cell = cell == 'x' ? 8 : cell - '1';
  }
  std::vector<bool> seen(362880);
  std::vector<Node> queue = {{start, ' ', -1}};
  queue.reserve(seen.size() / 2);
  seen[rank_of(start)] = true;
  for (int head = 0; head < static_cast<int>(queue.size()); ++head) {
    const Board board = queue[head].board;
    if (std::is_sorted(board.begin(), board.end())) {
      std::string route;
      for (int at = head; at != 0; at = queue[at].parent) route.insert(0, 1, queue[at].move);
      std::cout << route << '\n';
      return 0;
    }
    const int gap = static_cast<int>(std::find(board.begin(), board.end(), 8) - board.begin());
    const auto visit = [&](int cell, char move) {
      Board next = board;
      std::swap(next[gap], next[cell]);
      const int rank = rank_of(next);
      if (!seen[rank]) queue.push_back({next, move, head});
      seen[rank] = true;
    };
    if (gap % 3 != 2) visit(gap + 1, 'r');
    if (gap % 3 != 0) visit(gap - 1, 'l');
    if (gap < 6) visit(gap + 3, 'd');
    if (gap > 2) visit(gap - 3, 'u');
  }
  std::cout << "unsolvable\n";
}
