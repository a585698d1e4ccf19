// IDA*: iterative deepening that gives up as soon as an estimate exceeds the moves left.
#include <algorithm>
#include <iostream>
#include <vector>

constexpr int most_moves = 4;

int books;
std::vector<int> shelf;

// The neighbouring pairs whose right book is not the successor of the left. Only a sorted shelf
// has none.
int count_breaks() {
  int breaks = 0;
  for (int i = 1; i < books; ++i) {
    if (shelf[i] != shelf[i - 1] + 1) ++breaks;
  }
  return breaks;
}

bool can_sort(int moves_left) {
  const int breaks = count_breaks();
  if (breaks == 0) return true;
  // A move cuts the shelf in three places, so it mends at most three breaks.
  if (breaks > 3 * moves_left) return false;

  // Moving a run left is moving its neighbour right, so every move exchanges two adjacent runs.
  for (auto first = shelf.begin(); first != shelf.end(); ++first) {
    for (auto middle = first + 1; middle != shelf.end(); ++middle) {
      for (auto last = middle; last != shelf.end(); ++last) {
        const auto moved_run = std::rotate(first, middle, last + 1);
        if (can_sort(moves_left - 1)) return true;
        std::rotate(first, moved_run, last + 1);
      }
    }
  }
  return false;
}

int main() {
  int cases = 0;
  std::cin >> cases;
  while (cases-- > 0) {
    std::cin >> books;
    shelf.resize(books);
    for (int& book : shelf) std::cin >> book;
    int limit = 0;
    while (limit <= most_moves && !can_sort(limit)) ++limit;
    if (limit <= most_moves) {
      std::cout << limit << '\n';
    } else {
      std::cout << "5 or more\n";
    }
  }
}
