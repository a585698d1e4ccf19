// Keeps a count of the pieces of each length, so equal pieces need no rule. It tries the numbers of
// rods from two up, and keeps the last that works.
#include <algorithm>
#include <array>
#include <iostream>

constexpr int max_piece = 50;
std::array<int, max_piece + 1> stock;
int length;

bool build(int rods, int gap, int longest) {
  // What is left for the last rod has the right total.
  if (rods == 1) return true;
  if (gap == 0) return build(rods - 1, length, max_piece);
  for (int piece = std::min(gap, longest); piece > 0; --piece) {
    if (stock[piece] == 0) continue;
    --stock[piece];
    const bool built = build(rods, gap - piece, piece);
    ++stock[piece];
    if (built || gap == length || gap == piece) return built;
  }
  return false;
}

int main() {
  for (int count = 0; std::cin >> count && count != 0;) {
    stock.fill(0);
    int total = 0;
    int longest = 0;
    for (int i = 0; i < count; ++i) {
      int piece = 0;
      std::cin >> piece;
      ++stock[piece];
      total += piece;
      longest = std::max(longest, piece);
    }
    int best = total;
    for (int rods = 2; rods * longest <= total; ++rods) {
      length = total / rods;
      if (total % rods == 0 && build(rods, length, max_piece)) best = length;
    }
    std::cout << best << std::endl;
  }
}
