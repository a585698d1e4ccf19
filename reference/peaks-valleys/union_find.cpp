// No search: join equal neighbours into sets, then let each unequal pair rule out the lower cell's
// set as a peak and the higher cell's as a valley.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>

std::vector<int> parent;

int find_root(int cell) {
  while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
  return cell;
}

template <typename Visit>
void for_each_neighbouring_pair(int side, Visit visit) {
  for (int cell = 0; cell < side * side; ++cell) {
    const int column = cell % side;
    if (column > 0) visit(cell, cell - 1);
    if (cell < side) continue;
    visit(cell, cell - side);
    if (column > 0) visit(cell, cell - side - 1);
    if (column < side - 1) visit(cell, cell - side + 1);
  }
}

int main() {
  int side = 0;
  if (std::scanf("%d", &side) != 1) return 1;
  std::vector<int> height(side * side);
  for (int& cell : height) {
    if (std::scanf("%d", &cell) != 1) return 1;
  }
  parent.resize(side * side);
  std::iota(parent.begin(), parent.end(), 0);
  for_each_neighbouring_pair(side, [&](int one, int other) {
    if (height[one] != height[other]) return;
    const int root = find_root(other);
    parent[find_root(one)] = root;
  });

  std::vector<bool> is_peak(side * side);
  for (int cell = 0; cell < side * side; ++cell) is_peak[cell] = parent[cell] == cell;
  std::vector<bool> is_valley = is_peak;
  for_each_neighbouring_pair(side, [&](int one, int other) {
    if (height[one] == height[other]) return;
    is_peak[find_root(height[one] < height[other] ? one : other)] = false;
    is_valley[find_root(height[one] < height[other] ? other : one)] = false;
  });
  std::printf("%td %td\n", std::count(is_peak.begin(), is_peak.end(), true),
              std::count(is_valley.begin(), is_valley.end(), true));
}
