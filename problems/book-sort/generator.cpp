#include "kit/generator.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace {

using Shelf = std::vector<int>;

void print(kit::Generator& g, const std::vector<Shelf>& shelves) {
  g.line(shelves.size());
  for (const Shelf& shelf : shelves) {
    g.line(shelf.size());
    g.line(shelf);
  }
}

template <typename MakeShelf>
void print_cases(kit::Generator& g, MakeShelf make_shelf) {
  std::vector<Shelf> shelves(g.number("cases"));
  for (Shelf& shelf : shelves) shelf = make_shelf();
  print(g, shelves);
}

Shelf sorted_shelf(int books) {
  Shelf shelf(books);
  std::iota(shelf.begin(), shelf.end(), 1);
  return shelf;
}

Shelf shuffled_shelf(kit::Generator& g, int books) {
  Shelf shelf = sorted_shelf(books);
  g.shuffle(shelf);
  return shelf;
}

Shelf moved_shelf(kit::Generator& g, int books, int moves) {
  Shelf shelf = sorted_shelf(books);
  for (int move = 0; move < moves && books > 1; ++move) {
    Shelf cuts = shuffled_shelf(g, books + 1);
    std::sort(cuts.begin(), cuts.begin() + 3);
    std::rotate(shelf.begin() + cuts[0] - 1, shelf.begin() + cuts[1] - 1,
                shelf.begin() + cuts[2] - 1);
  }
  return shelf;
}

// A sorted shelf cut into runs, which are put in reverse order. From three runs up it needs
// runs / 2 + 1 moves, well above the estimate, so the search is at its widest.
Shelf reversed_runs(kit::Generator& g, int books, int runs) {
  std::vector<int> lengths(runs, 1);
  for (int spare = books - runs; spare > 0; --spare) ++lengths[g.integer(0, runs - 1)];
  Shelf shelf;
  for (const int length : lengths) {
    books -= length;
    for (int i = 1; i <= length; ++i) shelf.push_back(books + i);
  }
  return shelf;
}

void shuffled(kit::Generator& g) {
  print_cases(g, [&] { return shuffled_shelf(g, g.number("books")); });
}

void moved(kit::Generator& g) {
  print_cases(g, [&] { return moved_shelf(g, g.number("books"), g.number("moves")); });
}

// Each case has one run more than the last.
void runs(kit::Generator& g) {
  int count = g.number("runs");
  print_cases(g, [&] { return reversed_runs(g, g.number("books"), count++); });
}

// Each case is one book longer than the last.
void reversed(kit::Generator& g) {
  int books = 0;
  print_cases(g, [&] {
    Shelf shelf = sorted_shelf(++books);
    std::reverse(shelf.begin(), shelf.end());
    return shelf;
  });
}

// All shelves of one book, then of two, and so on, leaving out the first `skip`.
void listed(kit::Generator& g) {
  Shelf shelf;
  const auto next = [&] {
    if (!std::next_permutation(shelf.begin(), shelf.end()))
      shelf = sorted_shelf(static_cast<int>(shelf.size()) + 1);
    return shelf;
  };
  for (int i = 0; i < g.number("skip"); ++i) next();
  print_cases(g, next);
}

void explore(kit::Generator& g) {
  std::vector<Shelf> shelves;
  g.repeat(1, g.number("cases"), [&] {
    const int books = g.integer(g.number("fewest"), g.number("most"));
    if (g.chance(40)) {
      const int moves = g.integer(0, 5);
      shelves.push_back(moved_shelf(g, books, moves));
    } else {
      shelves.push_back(g.chance(20) ? reversed_runs(g, books, books) : shuffled_shelf(g, books));
    }
  });
  print(g, shelves);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"shuffled", shuffled},
                        {"moved", moved},
                        {"runs", runs},
                        {"reversed", reversed},
                        {"listed", listed},
                        {"explore", explore}});
}
