#include <algorithm>
#include <cstdio>
#include <cstring>
#include <iostream>
using namespace std;

int f[100010];

int main() {
  int n, k;
  cin >> n >> k;
  for (int i = 0; i <= n; i++) f[i] = n - i;
  for (int i = n + 1; i <= k; i++) {
    f[i] = f[i - 1] + 1;
    if (i % 2 == 0) {
      f[i] = min(f[i], f[i / 2] + 1);
    } else if (i > 1) {
      f[i] = min(f[i], f[(i + 1) / 2] + 2);
    }
  }
  cout << f[k] << '\n';
}
