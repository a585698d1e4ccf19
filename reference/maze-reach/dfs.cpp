// Depth-first search whose marks are never undone.
#include <iostream>
#include <string>
#include <vector>

int side;
std::vector<std::string> maze;
int goal_row;
int goal_column;

// Walling up a cell is the visited mark. It stays, because a second visit could reach nothing that
// the first does not. The wall test comes first, so it covers a blocked start or goal too.
bool reaches_goal(int row, int column) {
  if (row < 0 || row >= side || column < 0 || column >= side) return false;
  if (maze[row][column] == '#') return false;
  if (row == goal_row && column == goal_column) return true;
  maze[row][column] = '#';
  return reaches_goal(row - 1, column) || reaches_goal(row + 1, column) ||
         reaches_goal(row, column - 1) || reaches_goal(row, column + 1);
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    std::cin >> side;
    maze = std::vector<std::string>(side);
    for (std::string& row : maze) std::cin >> row;
    int start_row;
    int start_column;
    std::cin >> start_row >> start_column >> goal_row >> goal_column;
    std::cout << (reaches_goal(start_row, start_column) ? "YES" : "NO") << '\n';
  }
}
