// WRONG: checks that X is in the table, but not that 2X is.
#include <cstdio>
#include <cstring>
#include <queue>

const int LIMIT = 100000;
int minutes[LIMIT + 1];

int main() {
  int farmer, cow;
  scanf("%d %d", &farmer, &cow);
  memset(minutes, -1, sizeof minutes);
  std::queue<int> queue;
  minutes[farmer] = 0;
  queue.push(farmer);
  while (!queue.empty()) {
    int x = queue.front();
    queue.pop();
    if (x == cow) break;
    for (int next : {x - 1, x + 1, x * 2}) {
      if (next < 0 || x > LIMIT) continue;
      if (minutes[next] != -1) continue;
      minutes[next] = minutes[x] + 1;
      queue.push(next);
    }
  }
  printf("%d\n", minutes[cow]);
}
