// WRONG: looks at the tile with the point's own coordinates, whichever way it steps.
#include <cstring>
#include <deque>
#include <iostream>
using namespace std;

const int SIZE = 510, INF = 0x3f3f3f3f;
const int dr[4] = {-1, -1, 1, 1}, dc[4] = {-1, 1, 1, -1};
const char wanted[] = "\\/\\/";
int rows, columns, dist[SIZE][SIZE];
char tiles[SIZE][SIZE];
bool done[SIZE][SIZE];

int search() {
  memset(dist, 0x3f, sizeof dist);
  memset(done, 0, sizeof done);
  deque<pair<int, int>> q;
  dist[0][0] = 0;
  q.push_back({0, 0});
  while (!q.empty()) {
    auto [row, column] = q.front();
    q.pop_front();
    if (done[row][column]) continue;
    done[row][column] = true;
    for (int i = 0; i < 4; i++) {
      int r = row + dr[i], c = column + dc[i];
      if (r < 0 || r > rows || c < 0 || c > columns) continue;
      int cost = tiles[row][column] != wanted[i];
      if (dist[row][column] + cost >= dist[r][c]) continue;
      dist[r][c] = dist[row][column] + cost;
      if (cost == 0) q.push_front({r, c});
      if (cost == 1) q.push_back({r, c});
    }
  }
  return dist[rows][columns];
}

int main() {
  int cases;
  cin >> cases;
  while (cases--) {
    cin >> rows >> columns;
    for (int row = 0; row < rows; row++) cin >> tiles[row];
    int turns = search();
    if (turns == INF) {
      cout << "NO SOLUTION" << endl;
    } else {
      cout << turns << endl;
    }
  }
}
