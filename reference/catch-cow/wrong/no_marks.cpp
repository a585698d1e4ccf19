// WRONG: keeps no record of the positions already reached.
#include <cstdio>
#include <queue>
#include <utility>

const int LIMIT = 100000;

int main() {
  int farmer, cow;
  scanf("%d %d", &farmer, &cow);
  std::queue<std::pair<int, int>> queue;
  queue.push({farmer, 0});
  while (queue.front().first != cow) {
    auto [x, minutes] = queue.front();
    queue.pop();
    for (int next : {x - 1, x + 1, x * 2}) {
      if (next >= 0 && next <= LIMIT) queue.push({next, minutes + 1});
    }
  }
  printf("%d\n", queue.front().second);
}
