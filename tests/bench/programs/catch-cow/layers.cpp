#include <iostream>
#include <vector>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n, k;
  cin >> n >> k;
  vector<char> seen(200001);
  vector<int> layer{n};
  seen[n] = 1;
  int minutes = 0;
  for (; !seen[k]; ++minutes) {
    vector<int> next_layer;
    for (int x : layer) {
      for (int y : {x - 1, x + 1, 2 * x}) {
        if (y < 0 || y > 200000 || seen[y]) continue;
        seen[y] = 1;
        next_layer.push_back(y);
      }
    }
    layer.swap(next_layer);
  }
  cout << minutes << "\n";
}
