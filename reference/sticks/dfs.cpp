// For each possible length, a depth-first search that builds the rods one at a time.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int count;
int length;
std::vector<int> pieces;
std::vector<char> used;

// Whether `rods` more rods can be finished, when the current one still lacks `gap`. The order of
// the pieces in a rod does not matter, so it takes only pieces from index `first` on.
bool build(int rods, int gap, int first) {
  if (rods == 0) return true;
  if (gap == 0) return build(rods - 1, length, 0);
  int failed = 0;
  for (int i = first; i < count; ++i) {
    // A piece as long as one that has just failed here would fail in the same way.
    if (used[i] || pieces[i] > gap || pieces[i] == failed) continue;
    used[i] = true;
    if (build(rods, gap - pieces[i], i + 1)) return true;
    used[i] = false;
    failed = pieces[i];
    // This piece must go in some rod, and all empty rods are alike.
    if (gap == length) return false;
    // Shorter pieces that filled this gap instead could change places with this one.
    if (gap == pieces[i]) return false;
  }
  return false;
}

int main() {
  while (std::cin >> count && count != 0) {
    pieces.resize(count);
    for (int& piece : pieces) std::cin >> piece;
    // Long pieces first: they fit in the fewest places.
    std::sort(pieces.rbegin(), pieces.rend());
    used.assign(count, false);
    const int total = std::accumulate(pieces.begin(), pieces.end(), 0);
    // The loop ends at the total, if not before: one rod can always be built.
    length = pieces.front();
    while (total % length != 0 || !build(total / length, length, 0)) ++length;
    std::cout << length << '\n';
  }
}
