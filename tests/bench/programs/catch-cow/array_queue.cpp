#include <algorithm>
#include <cstring>
#include <iostream>
using namespace std;

const int top = 200010;
int n, k, q[top], dist[top];

int bfs() {
  memset(dist, -1, sizeof dist);
  int head = 0, tail = 0;
  q[0] = n;
  dist[n] = 0;
  while (head <= tail) {
    int t = q[head++];
    if (t == k) return dist[k];
    if (t + 1 < top && dist[t + 1] == -1) dist[t + 1] = dist[t] + 1, q[++tail] = t + 1;
    if (t - 1 >= 0 && dist[t - 1] == -1) dist[t - 1] = dist[t] + 1, q[++tail] = t - 1;
    if (t * 2 < top && dist[t * 2] == -1) dist[t * 2] = dist[t] + 1, q[++tail] = t * 2;
  }
  return -1;
}

int main() {
  cin >> n >> k;
  cout << bfs() << endl;
  return 0;
}
