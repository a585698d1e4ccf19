// WRONG: searches on even when it has as many cars as the best so far.
#include <algorithm>
#include <iostream>
using namespace std;

int n, capacity, best;
int weight[20], load[20];

void dfs(int kitten, int cars) {
  if (kitten == n) {
    best = min(best, cars);
    return;
  }
  for (int i = 0; i < cars; i++) {
    if (load[i] + weight[kitten] <= capacity) {
      load[i] += weight[kitten];
      dfs(kitten + 1, cars);
      load[i] -= weight[kitten];
    }
  }
  load[cars] = weight[kitten];
  dfs(kitten + 1, cars + 1);
}

int main() {
  cin >> n >> capacity;
  for (int i = 0; i < n; i++) cin >> weight[i];
  sort(weight, weight + n);
  reverse(weight, weight + n);
  best = n;
  dfs(0, 0);
  cout << best << endl;
}
