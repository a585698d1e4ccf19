#include "kit/validator.hpp"

#include <utility>
#include <vector>

namespace {

using Walls = std::vector<std::vector<int>>;

bool has_route(Walls blocked) {
  const int side = static_cast<int>(blocked.size());
  std::vector<std::pair<int, int>> pending = {{0, 0}};
  while (!pending.empty()) {
    const auto [row, column] = pending.back();
    pending.pop_back();
    if (row < 0 || row >= side || column < 0 || column >= side || blocked[row][column] != 0)
      continue;
    if (row == side - 1 && column == side - 1) return true;
    blocked[row][column] = 1;
    pending.insert(pending.end(),
                   {{row - 1, column}, {row, column - 1}, {row + 1, column}, {row, column + 1}});
  }
  return false;
}

void read_input(kit::Validator& in) {
  const int side = in.integer("n", 1, in.number("max_side"));
  in.newline();
  Walls walls(side);
  for (std::vector<int>& row : walls) row = in.integer_line("a cell", side, 0, 1);
  in.require(has_route(std::move(walls)), "no route joins the two corners");
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
