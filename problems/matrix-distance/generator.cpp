#include "kit/generator.hpp"

#include <string>
#include <vector>

namespace {

using Matrix = std::vector<std::string>;

Matrix zeros(int rows, int columns) { return Matrix(rows, std::string(columns, '0')); }

void print(kit::Generator& g, const Matrix& matrix) {
  g.line(matrix.size(), matrix[0].size());
  for (const std::string& row : matrix) g.line(row);
}

void drop_one(kit::Generator& g, Matrix& matrix) {
  const int row = g.integer(0, static_cast<int>(matrix.size()) - 1);
  const int column = g.integer(0, static_cast<int>(matrix[0].size()) - 1);
  matrix[row][column] = '1';
}

// The ones may fall on each other, so there can be fewer than `ones`.
void random_ones(kit::Generator& g) {
  Matrix matrix = zeros(g.number("rows"), g.number("columns"));
  for (int left = g.number("ones"); left > 0; --left) drop_one(g, matrix);
  print(g, matrix);
}

// A lone 1 in the last cell: the greatest distances.
void corner(kit::Generator& g) {
  Matrix matrix = zeros(g.number("rows"), g.number("columns"));
  matrix.back().back() = '1';
  print(g, matrix);
}

// The top `percent` of the rows are all ones.
void band(kit::Generator& g) {
  const int side = g.number("side");
  const int full_rows = side * g.number("percent") / 100;
  Matrix matrix = zeros(side, side);
  for (int row = 0; row < full_rows; ++row) matrix[row].assign(side, '1');
  print(g, matrix);
}

void explore(kit::Generator& g) {
  const int rows = g.integer(1, g.number("rows"));
  const int columns = g.integer(1, g.number("columns"));
  Matrix matrix = zeros(rows, columns);
  g.repeat(1, g.number("ones"), [&] { drop_one(g, matrix); });
  print(g, matrix);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(
      argc, argv,
      {{"random", random_ones}, {"corner", corner}, {"band", band}, {"explore", explore}});
}
