// No estimate: two layers of breadth-first search from each end. A move can be undone by a move,
// so the same search serves both. A shelf is packed into four bits a book.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <unordered_map>
#include <vector>

using Shelf = std::uint64_t;

Shelf slice(Shelf shelf, int begin, int end) {
  return shelf & ((Shelf{1} << 4 * end) - (Shelf{1} << 4 * begin));
}

std::unordered_map<Shelf, int> within_two_moves(Shelf start, int books) {
  std::unordered_map<Shelf, int> distance = {{start, 0}};
  std::vector<Shelf> queue = {start};
  for (std::size_t head = 0; head < queue.size() && distance[queue[head]] < 2; ++head) {
    const Shelf shelf = queue[head];
    const int moves = distance[shelf] + 1;
    for (int a = 0; a < books; ++a) {
      for (int b = a + 1; b < books; ++b) {
        for (int c = b + 1; c <= books; ++c) {
          const Shelf next = (shelf ^ slice(shelf, a, c)) | slice(shelf, a, b) << 4 * (c - b) |
                             slice(shelf, b, c) >> 4 * (b - a);
          if (distance.try_emplace(next, moves).second) queue.push_back(next);
        }
      }
    }
  }
  return distance;
}

int main() {
  int cases = 0;
  std::cin >> cases;
  while (cases-- > 0) {
    int books = 0;
    std::cin >> books;
    Shelf start = 0;
    Shelf goal = 0;
    for (int i = 1; i <= books; ++i) {
      Shelf book = 0;
      std::cin >> book;
      start = start << 4 | book;
      goal = goal << 4 | i;
    }
    const auto from_goal = within_two_moves(goal, books);
    int best = 5;
    for (const auto& [shelf, moves] : within_two_moves(start, books)) {
      const auto met = from_goal.find(shelf);
      if (met != from_goal.end()) best = std::min(best, moves + met->second);
    }
    std::cout << best << (best == 5 ? " or more" : "") << std::endl;
  }
}
