// A recursive fill that returns how many tiles it reached.
#include <iostream>
#include <string>
#include <vector>

int width;
int height;
std::vector<std::string> tiles;

// Painting a tile red is the visited mark. It is never undone, so each tile is counted once.
int count_from(int row, int column) {
  if (row < 0 || row >= height || column < 0 || column >= width) return 0;
  if (tiles[row][column] == '#') return 0;
  tiles[row][column] = '#';
  return 1 + count_from(row - 1, column) + count_from(row + 1, column) +
         count_from(row, column - 1) + count_from(row, column + 1);
}

int main() {
  while (std::cin >> width >> height && width != 0) {
    tiles = std::vector<std::string>(height);
    for (std::string& row : tiles) std::cin >> row;
    int row = 0;
    while (tiles[row].find('@') == std::string::npos) ++row;
    std::cout << count_from(row, static_cast<int>(tiles[row].find('@'))) << '\n';
  }
}
