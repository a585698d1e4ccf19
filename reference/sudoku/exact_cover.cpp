// Sudoku as exact cover. There are 324 needs: a digit for each cell, and each digit for each row,
// column and box. Each of the 729 moves meets four. Branch on the need with the fewest moves left.
#include <array>
#include <iostream>
#include <string>
#include <vector>

constexpr int need_count = 324;
constexpr int move_count = 729;

std::array<std::vector<int>, need_count> moves_for;
std::string grid;

std::array<int, 4> needs_of(int move) {
  const int cell = move / 9;
  const int digit = move % 9;
  const int row = cell / 9;
  const int column = cell % 9;
  const int box = row / 3 * 3 + column / 3;
  return {cell, 81 + row * 9 + digit, 162 + column * 9 + digit, 243 + box * 9 + digit};
}

struct State {
  std::array<bool, move_count> barred{};
  std::array<bool, need_count> met{};
  std::array<char, need_count> moves_left{};

  void play(int move) {
    grid[move / 9] = static_cast<char>('1' + move % 9);
    for (const int need : needs_of(move)) {
      met[need] = true;
      for (const int rival : moves_for[need]) {
        if (barred[rival]) continue;
        barred[rival] = true;
        for (const int other : needs_of(rival)) --moves_left[other];
      }
    }
  }
};

bool cover(const State& state) {
  int tightest = -1;
  for (int need = 0; need < need_count; ++need) {
    if (state.met[need]) continue;
    if (tightest < 0 || state.moves_left[need] < state.moves_left[tightest]) tightest = need;
  }
  if (tightest < 0) return true;
  for (const int move : moves_for[tightest]) {
    if (state.barred[move]) continue;
    State next = state;
    next.play(move);
    if (cover(next)) return true;
  }
  return false;
}

int main() {
  for (int move = 0; move < move_count; ++move) {
    for (const int need : needs_of(move)) moves_for[need].push_back(move);
  }
  while (std::cin >> grid && grid != "end") {
    State state;
    state.moves_left.fill(9);
    for (int cell = 0; cell < 81; ++cell) {
      if (grid[cell] != '.') state.play(cell * 9 + grid[cell] - '1');
    }
    cover(state);
    std::cout << grid << '\n';
  }
}
