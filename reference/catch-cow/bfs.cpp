// Breadth-first search: positions are the vertices, and each move is an edge of one minute.
#include <iostream>
#include <queue>
#include <vector>

// No best route leaves this range. Below 0, doubling only leads further away. Doubling past the
// (even) upper end means walking back two steps or more, and one step back before the doubling
// does the work of two after it.
constexpr int max_position = 100000;
constexpr int unreached = -1;

int main() {
  int farmer = 0;
  int cow = 0;
  std::cin >> farmer >> cow;

  std::vector<int> minutes(max_position + 1, unreached);
  std::queue<int> queue;
  minutes[farmer] = 0;
  queue.push(farmer);
  // Positions are reached in order of time, so the first time written for each is final.
  while (minutes[cow] == unreached) {
    const int position = queue.front();
    queue.pop();
    for (const int next : {position - 1, position + 1, position * 2}) {
      if (next < 0 || next > max_position || minutes[next] != unreached) continue;
      minutes[next] = minutes[position] + 1;
      queue.push(next);
    }
  }
  std::cout << minutes[cow] << '\n';
}
