// WRONG: looks a position up before checking that it is in range.
#include <cstdio>
#include <queue>
#include <vector>

const int LIMIT = 100000;
std::vector<int> minutes(LIMIT + 1, -1);

int main() {
  int farmer, cow;
  scanf("%d %d", &farmer, &cow);
  std::queue<int> queue;
  minutes[farmer] = 0;
  queue.push(farmer);
  while (!queue.empty()) {
    int x = queue.front();
    queue.pop();
    if (x == cow) break;
    for (int next : {x - 1, x + 1, x * 2}) {
      if (minutes.at(next) != -1) continue;
      if (next < 0 || next > LIMIT) continue;
      minutes[next] = minutes[x] + 1;
      queue.push(next);
    }
  }
  printf("%d\n", minutes[cow]);
}
