// WRONG: fills each rod with the longest pieces that fit, and never goes back.
#include <algorithm>
#include <cstring>
#include <iostream>
using namespace std;

int n, total, length;
int piece[70];
bool used[70];

bool fits() {
  memset(used, 0, sizeof used);
  for (int rod = 0; rod < total / length; rod++) {
    int filled = 0;
    for (int i = 0; i < n; i++) {
      if (used[i] || filled + piece[i] > length) continue;
      used[i] = true;
      filled += piece[i];
    }
    if (filled < length) return false;
  }
  return true;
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
    for (length = piece[0]; length <= total; length++) {
      if (total % length == 0 && fits()) {
        cout << length << endl;
        break;
      }
    }
  }
}
