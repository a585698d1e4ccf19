#include <iostream>
using namespace std;

int n;

int solve(int k) {
  if (k <= n) return n - k;
  if (k == 1) return 1;
  if (k & 1) return 1 + min(solve(k - 1), solve(k + 1));
  return min(k - n, 1 + solve(k / 2));
}

int main() {
  int k;
  cin >> n >> k;
  cout << solve(k);
  return 0;
}
