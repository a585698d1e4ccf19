// The search as it is usually written. It tries every divisor from 1, even those that are too
// short.
#include <algorithm>
#include <cstring>
#include <functional>
#include <iostream>

constexpr int max_pieces = 64;
int count, total, length;
int pieces[max_pieces];
bool used[max_pieces];

bool build(int finished, int filled, int first) {
  if (finished * length == total) return true;
  if (filled == length) return build(finished + 1, 0, 0);
  for (int i = first; i < count; ++i) {
    if (used[i] || filled + pieces[i] > length) continue;
    used[i] = true;
    if (build(finished, filled + pieces[i], i + 1)) return true;
    used[i] = false;
    if (filled == 0 || filled + pieces[i] == length) return false;
    while (i + 1 < count && pieces[i + 1] == pieces[i]) ++i;
  }
  return false;
}

int main() {
  while (std::cin >> count && count != 0) {
    total = 0;
    for (int i = 0; i < count; ++i) {
      std::cin >> pieces[i];
      total += pieces[i];
    }
    std::sort(pieces, pieces + count, std::greater<>());
    std::memset(used, 0, sizeof used);
    length = 1;
    while (total % length != 0 || !build(0, 0, 0)) ++length;
    std::cout << length << std::endl;
  }
}
