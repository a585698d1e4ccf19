// Searches back from the target with the moves undone, to learn how far boards are from it. Then
// walks from the start, always by the first move that gets closer. Each row is four hex digits.
#include <cstdint>
#include <cstdio>
#include <string>
#include <unordered_map>
#include <vector>

using Board = std::uint32_t;

Board play(Board b, char move) {
  if (move == 'A') return b << 16 | b >> 16;
  if (move == 'B') return (b >> 4 & 0x0fff0fff) | (b << 12 & 0xf000f000);
  return (b & 0xf00ff00f) | (b & 0x0f000000) >> 4 | (b & 0x00f00000) >> 16 | (b & 0x000000f0) << 4 |
         (b & 0x00000f00) << 16;
}

// Any move, made four times, changes nothing.
Board undo(Board board, char move) { return play(play(play(board, move), move), move); }

int main() {
  constexpr Board start = 0x12348765;
  Board target = 0;
  for (const int shift : {28, 24, 20, 16, 0, 4, 8, 12}) {
    unsigned number = 0;
    if (std::scanf("%u", &number) != 1) return 1;
    target |= number << shift;
  }

  std::unordered_map<Board, int> distance = {{target, 0}};
  std::vector<Board> queue = {target};
  for (std::size_t head = 0; distance.count(start) == 0; ++head) {
    const int farther = distance[queue[head]] + 1;
    for (const char move : {'A', 'B', 'C'}) {
      const Board earlier = undo(queue[head], move);
      if (distance.emplace(earlier, farther).second) queue.push_back(earlier);
    }
  }

  std::string route;
  for (Board board = start; board != target; board = play(board, route.back())) {
    for (const char move : {'A', 'B', 'C'}) {
      const auto next = distance.find(play(board, move));
      if (next == distance.end() || next->second != distance[board] - 1) continue;
      route += move;
      break;
    }
  }
  std::printf("%zu\n", route.size());
  if (!route.empty()) std::puts(route.c_str());
}
