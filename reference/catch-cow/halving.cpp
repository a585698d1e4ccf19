// No queue: work backwards from the cow. Either the farmer walks all the way, or he doubles for
// the last time onto the target or next to it, since longer walks are cheaper before a doubling.
#include <algorithm>
#include <iostream>

int minutes(int farmer, int target) {
  if (target <= farmer) return farmer - target;
  if (target == 1) return 1;
  if (target % 2 == 0) return std::min(target - farmer, 1 + minutes(farmer, target / 2));
  return 1 + std::min(minutes(farmer, target - 1), minutes(farmer, target + 1));
}

int main() {
  int farmer = 0;
  int cow = 0;
  std::cin >> farmer >> cow;
  std::cout << minutes(farmer, cow) << '\n';
}
