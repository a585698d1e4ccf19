// BFS over the positions
#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

int steps[200005];

int main() {
  int from, to;
  cin >> from >> to;
  memset(steps, 0x3f, sizeof steps);
  queue<int> waiting;
  waiting.push(from);
  steps[from] = 0;
  while (!waiting.empty()) {
    int here = waiting.front();
    waiting.pop();
    if (here == to) break;
    int moves[3] = {here - 1, here + 1, here * 2};
    for (int there : moves) {
      if (there < 0 || there > 200000 || steps[there] <= steps[here] + 1) continue;
      steps[there] = steps[here] + 1;
      waiting.push(there);
    }
  }
  cout << steps[to] << endl;
}
