// No search, and plain streams. A route from the nearest 1 can take its steps down and right first,
// and those up and left afterwards, so one sweep in each direction finds it.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  // A border that is further than any real distance saves the range checks.
  std::vector distance(rows + 2, std::vector<int>(columns + 2, rows + columns));
  for (int r = 1; r <= rows; ++r) {
    for (int c = 1; c <= columns; ++c) {
      char digit = 0;
      std::cin >> digit;
      distance[r][c] = digit == '1' ? 0 : std::min(distance[r - 1][c], distance[r][c - 1]) + 1;
    }
  }
  for (int r = rows; r >= 1; --r) {
    for (int c = columns; c >= 1; --c) {
      distance[r][c] = std::min({distance[r][c], distance[r + 1][c] + 1, distance[r][c + 1] + 1});
    }
  }
  for (int r = 1; r <= rows; ++r) {
    for (int c = 1; c <= columns; ++c) std::cout << distance[r][c] << ' ';
    std::cout << std::endl;
  }
}
