// Backtracking that fills one group at a time.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

int count;
std::vector<int> values;
std::vector<int> group_of;  // Groups are numbered from 1; 0 means not yet placed.
int best;

bool fits(int item, int group) {
  for (int other = 0; other < count; ++other) {
    if (group_of[other] == group && std::gcd(values[item], values[other]) != 1) return false;
  }
  return true;
}

// Puts `item` in `group`, the newest group, and tries every way to go on.
void place(int item, int group) {
  if (group >= best) return;  // The number of groups never falls, so this cannot beat the best.
  group_of[item] = group;

  // Members join in index order, so each set is built once.
  bool grew = false;
  for (int next = item + 1; next < count; ++next) {
    if (group_of[next] != 0 || !fits(next, group)) continue;
    place(next, group);
    grew = true;
  }

  // Close the group only when nothing more fits: moving a number here from a later group is never
  // worse. The order of the groups does not matter, so the next takes the first number left.
  if (!grew) {
    const auto first_left = std::find(group_of.begin(), group_of.end(), 0);
    if (first_left == group_of.end()) {
      best = group;
    } else {
      place(static_cast<int>(first_left - group_of.begin()), group + 1);
    }
  }
  group_of[item] = 0;
}

int main() {
  std::cin >> count;
  values.resize(count);
  group_of.resize(count);
  for (int& value : values) std::cin >> value;
  best = count;  // One group for each number always works.
  place(0, 1);
  std::cout << best << '\n';
}
