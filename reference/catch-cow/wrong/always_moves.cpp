// WRONG: looks for the cow only after a move.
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
    for (int next : {x - 1, x + 1, x * 2}) {
      if (next == cow) {
        printf("%d\n", minutes[x] + 1);
        return 0;
      }
      if (next < 0 || next > LIMIT) continue;
      if (minutes[next] != -1) continue;
      minutes[next] = minutes[x] + 1;
      queue.push(next);
    }
  }
}
