// Flood fill by depth-first search, reading with plain streams. It goes up to a million calls deep,
// which is safe only because the judge lets the stack grow to the memory limit.
#include <iostream>

constexpr int max_side = 1000;
int side;
int height[max_side][max_side];
bool seen[max_side][max_side];
bool has_higher;
bool has_lower;

void fill(int row, int column) {
  seen[row][column] = true;
  for (int r = row - 1; r <= row + 1; ++r) {
    for (int c = column - 1; c <= column + 1; ++c) {
      if (r < 0 || r >= side || c < 0 || c >= side) continue;
      if (height[r][c] > height[row][column]) has_higher = true;
      if (height[r][c] < height[row][column]) has_lower = true;
      if (height[r][c] == height[row][column] && !seen[r][c]) fill(r, c);
    }
  }
}

int main() {
  std::cin >> side;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) std::cin >> height[row][column];
  }
  int peaks = 0;
  int valleys = 0;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      if (seen[row][column]) continue;
      has_higher = has_lower = false;
      fill(row, column);
      if (!has_higher) ++peaks;
      if (!has_lower) ++valleys;
    }
  }
  std::cout << peaks << ' ' << valleys << std::endl;
}
