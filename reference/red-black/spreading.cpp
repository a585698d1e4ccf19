// No search: each row is a bit mask, and the reached tiles spread until nothing changes.
#include <bitset>
#include <iostream>
#include <vector>

using Row = std::bitset<32>;

int main() {
  int width = 0;
  int height = 0;
  while (std::cin >> width >> height && height != 0) {
    std::vector<Row> black(height + 2);
    std::vector<Row> reached(height + 2);
    for (int row = 1; row <= height; ++row) {
      for (int column = 0; column < width; ++column) {
        char tile = '#';
        std::cin >> tile;
        black[row][column] = tile != '#';
        reached[row][column] = tile == '@';
      }
    }
    for (std::vector<Row> before; before != reached;) {
      before = reached;
      for (int row = 1; row <= height; ++row) {
        const Row beside = before[row] << 1 | before[row] >> 1 | before[row - 1] | before[row + 1];
        reached[row] |= beside & black[row];
      }
    }
    int total = 0;
    for (const Row& row : reached) total += static_cast<int>(row.count());
    std::cout << total << '\n';
  }
}
