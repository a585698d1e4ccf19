#include "kit/validator.hpp"

#include <algorithm>
#include <vector>

#include "pasture.hpp"

namespace {

void read_input(kit::Validator& in) {
  const int min_side = in.number("min_side");
  const int max_side = in.number("max_side");
  const int columns = in.integer("C", min_side, max_side);
  in.space();
  const int rows = in.integer("R", min_side, max_side);
  in.newline();
  Pasture pasture;
  std::vector<Cell> cows;
  std::vector<Cell> hay;
  for (int row = 0; row < rows; ++row) {
    pasture.push_back(in.word("a row", ".*KH", columns, columns));
    in.newline();
    for (int column = 0; column < columns; ++column) {
      if (pasture[row][column] == 'K') cows.emplace_back(row, column);
      if (pasture[row][column] == 'H') hay.emplace_back(row, column);
    }
  }
  in.require(cows.size() == 1, "there must be exactly one K");
  in.require(hay.size() == 1, "there must be exactly one H");
  const std::vector<Cell> cells = reachable(pasture, cows[0]);
  in.require(std::find(cells.begin(), cells.end(), hay[0]) != cells.end(),
             "the cow cannot reach the hay");
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
