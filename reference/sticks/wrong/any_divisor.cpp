// WRONG: takes the first divisor of the total that is at least the longest piece.
#include <algorithm>
#include <iostream>
using namespace std;

int n, total, length;
int piece[70];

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
      if (total % length == 0) {
        cout << length << endl;
        break;
      }
    }
  }
}
