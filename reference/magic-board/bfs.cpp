// Breadth-first search in which a whole board, written clockwise, is one vertex.
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>

const std::string start = "12345678";

// A move only rearranges places, so what it does to the start tells what it does to any board.
struct Move {
  char name;
  std::string start_becomes;
};
const Move moves[] = {{'A', "87654321"}, {'B', "41236785"}, {'C', "17245368"}};

std::string after(const std::string& board, const Move& move) {
  std::string next;
  for (const char place : move.start_becomes) next += board[place - '1'];
  return next;
}

struct Arrival {
  std::string previous;
  char move;
};

int main() {
  std::string target;
  for (char digit; std::cin >> digit;) target += digit;

  // Trying A, B, C in that order keeps each layer of the queue in the alphabetical order of its
  // routes, so the first route to reach a board is the alphabetically first of the shortest.
  std::unordered_map<std::string, Arrival> arrival = {{start, {}}};
  std::queue<std::string> queue;
  queue.push(start);
  while (arrival.count(target) == 0) {
    const std::string board = queue.front();
    queue.pop();
    for (const Move& move : moves) {
      const std::string next = after(board, move);
      if (arrival.count(next) != 0) continue;
      arrival[next] = {board, move.name};
      queue.push(next);
    }
  }

  std::string route;
  for (std::string board = target; board != start; board = arrival[board].previous) {
    route.insert(route.begin(), arrival[board].move);
  }
  std::cout << route.size() << '\n';
  if (!route.empty()) std::cout << route << '\n';
}
