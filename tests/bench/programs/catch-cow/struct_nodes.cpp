/* Catch the cow */
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>
#define LIMIT 150000
using namespace std;

struct Node {
  int place, cost;
};
bool vis[LIMIT + 1];

int main() {
  int n, k;
  cin >> n >> k;
  deque<Node> open;
  open.push_back({n, 0});
  vis[n] = true;
  while (true) {
    Node now = open.front();
    open.pop_front();
    if (now.place == k) {
      printf("%d", now.cost);
      return 0;
    }
    for (int way = 0; way < 3; way++) {
      int x = way == 0 ? now.place - 1 : way == 1 ? now.place + 1 : now.place * 2;
      if (x >= 0 && x <= LIMIT && !vis[x]) vis[x] = true, open.push_back({x, now.cost + 1});
    }
  }
}
