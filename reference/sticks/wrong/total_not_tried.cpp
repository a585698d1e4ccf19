// WRONG: never tries a single rod as long as the total.
#include <algorithm>
#include <cstring>
#include <iostream>
using namespace std;

int n, total, length;
int piece[70];
bool used[70];

bool dfs(int rods, int filled, int first) {
  if (rods * length == total) return true;
  if (filled == length) return dfs(rods + 1, 0, 0);
  int failed = 0;
  for (int i = first; i < n; i++) {
    if (used[i] || filled + piece[i] > length) continue;
    if (piece[i] == failed) continue;
    used[i] = true;
    if (dfs(rods, filled + piece[i], i + 1)) return true;
    used[i] = false;
    failed = piece[i];
    if (filled == 0) return false;
    if (filled + piece[i] == length) return false;
  }
  return false;
}

int main() {
  while (cin >> n && n != 0) {
    total = 0;
    for (int i = 0; i < n; i++) {
      cin >> piece[i];
      total += piece[i];
    }
    sort(piece, piece + n);
    reverse(piece, piece + n);
    memset(used, 0, sizeof used);
    for (length = piece[0]; length < total; length++) {
      if (total % length == 0 && dfs(0, 0, 0)) {
        cout << length << endl;
        break;
      }
    }
  }
}
