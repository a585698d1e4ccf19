// Backtracking: extend the path by every possible jump, and take each jump back afterwards.
#include <cstdlib>
#include <iostream>
#include <vector>

int cells;
std::vector<std::vector<int>> jumps;  // The cells that are one jump from each cell.
std::vector<char> on_path;

// Counts the ways to finish a path of `length` cells, the last of which is `cell`.
int count_tours(int cell, int length) {
  if (length == cells) return 1;
  int tours = 0;
  on_path[cell] = true;
  for (const int next : jumps[cell]) {
    if (!on_path[next]) tours += count_tours(next, length + 1);
  }
  on_path[cell] = false;  // The mark belongs to this path; other paths need the cell too.
  return tours;
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    int rows;
    int columns;
    int start_row;
    int start_column;
    std::cin >> rows >> columns >> start_row >> start_column;
    cells = rows * columns;
    on_path = std::vector<char>(cells);
    jumps = std::vector<std::vector<int>>(cells);
    for (int from = 0; from < cells; ++from) {
      for (int to = 0; to < cells; ++to) {
        const int down = from / columns - to / columns;
        const int across = from % columns - to % columns;
        if (std::abs(down * across) == 2) jumps[from].push_back(to);  // One by two, or two by one.
      }
    }
    std::cout << count_tours(start_row * columns + start_column, 1) << '\n';
  }
}
