// The other order of search: all the rods are open at once, and each piece, longest first, is
// given to one of them.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

std::vector<int> pieces;

bool place(std::size_t next, std::vector<int>& gaps, int length) {
  if (next == pieces.size()) return true;
  for (int& gap : gaps) {
    if (pieces[next] > gap) continue;
    gap -= pieces[next];
    if (place(next + 1, gaps, length)) return true;
    gap += pieces[next];
    // Empty rods are alike; and whatever else fills a gap exactly could swap with this piece.
    if (gap == length || gap == pieces[next]) return false;
  }
  return false;
}

int shortest_length() {
  const int total = std::accumulate(pieces.begin(), pieces.end(), 0);
  for (int length = pieces[0];; ++length) {
    if (total % length != 0) continue;
    std::vector<int> gaps(total / length, length);
    if (place(0, gaps, length)) return length;
  }
}

int main() {
  for (std::size_t count = 0; std::cin >> count && count != 0;) {
    pieces.resize(count);
    for (int& piece : pieces) std::cin >> piece;
    std::sort(pieces.rbegin(), pieces.rend());
    std::cout << shortest_length() << '\n';
  }
}
