// No pruning, for few pieces only: lay the pieces end to end in some order, so that none crosses a
// multiple of the length.
#include <iostream>
#include <numeric>
#include <vector>

bool can_build(const std::vector<int>& pieces, int length) {
  const int count = static_cast<int>(pieces.size());
  std::vector<int> filled(1 << count, -1);  // Of the last rod, or -1 if the set cannot be laid.
  filled[0] = 0;
  for (int laid = 0; laid < 1 << count; ++laid) {
    if (filled[laid] < 0) continue;
    for (int i = 0; i < count; ++i) {
      if ((laid >> i & 1) != 0 || filled[laid] + pieces[i] > length) continue;
      filled[laid | 1 << i] = (filled[laid] + pieces[i]) % length;
    }
  }
  return filled.back() == 0;
}

int main() {
  for (int count = 0; std::cin >> count && count != 0;) {
    std::vector<int> pieces(count);
    for (int& piece : pieces) std::cin >> piece;
    const int total = std::accumulate(pieces.begin(), pieces.end(), 0);
    int length = 1;
    while (total % length != 0 || !can_build(pieces, length)) ++length;
    std::cout << length << '\n';
  }
}
