// No estimate. For one value, all that matters is which eight cells hold it, and there are only
// 735,471 such sets. Breadth-first search from the centre, run only as far as the boards need,
// gives their distances; the answer then walks downhill by the first letter that does.
#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <vector>

using Sets = std::array<int, 3>;

// The lines of A to D as the statement numbers them, top to bottom or left to right.
constexpr int lines[4][7] = {{1, 3, 7, 12, 16, 21, 23},
                             {2, 4, 9, 13, 18, 22, 24},
                             {5, 6, 7, 8, 9, 10, 11},
                             {14, 15, 16, 17, 18, 19, 20}};
constexpr int line_of[8] = {0, 1, 2, 3, 1, 0, 3, 2};
constexpr int step_of[8] = {6, 6, 1, 1, 1, 1, 6, 6};

char level[1 << 24];  // One more than the distance, or 0 if not reached yet.

int bit(int cell) { return 1 << (cell - 1); }

int shifted(int set, int move) {
  const int* line = lines[line_of[move]];
  int result = set;
  for (int i = 0; i < 7; ++i) {
    const int to = bit(line[(i + step_of[move]) % 7]);
    result = (set & bit(line[i])) != 0 ? result | to : result & ~to;
  }
  return result;
}

bool any_on_level(const Sets& sets, int wanted) {
  return std::any_of(sets.begin(), sets.end(), [&](int set) { return level[set] == wanted; });
}

// Fills in the table as far as the given level.
void grow(int wanted) {
  static std::vector<int> queue = {bit(7) | bit(8) | bit(9) | bit(12) | bit(13) | bit(16) |
                                   bit(17) | bit(18)};
  static std::size_t head = 0;
  level[queue[0]] = 1;
  for (; head < queue.size() && level[queue[head]] < wanted; ++head) {
    for (int move = 0; move < 8; ++move) {
      const int next = shifted(queue[head], move);
      if (level[next] != 0) continue;
      level[next] = static_cast<char>(level[queue[head]] + 1);
      queue.push_back(next);
    }
  }
}

int main() {
  for (int value = 0; std::cin >> value && value != 0;) {
    Sets sets = {};
    for (int cell = 1; cell <= 24; ++cell) {
      if (cell > 1) std::cin >> value;
      sets[value - 1] |= bit(cell);
    }
    int nearest = 0;
    do {
      grow(++nearest);
    } while (!any_on_level(sets, nearest));

    std::string moves;
    while (--nearest > 0) {
      for (int move = 0; move < 8; ++move) {
        Sets next = sets;
        for (int& set : next) set = shifted(set, move);
        if (!any_on_level(next, nearest)) continue;
        sets = next;
        moves += static_cast<char>('A' + move);
        break;
      }
    }
    std::cout << (moves.empty() ? "No moves needed" : moves) << '\n';
    for (int i = 0; i < 3; ++i) {
      if (level[sets[i]] == 1) std::cout << i + 1 << '\n';
    }
  }
}
