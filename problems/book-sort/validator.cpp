#include "kit/validator.hpp"

#include <vector>

namespace {

void read_input(kit::Validator& in) {
  const int cases = in.integer("T", 1, in.number("max_cases"));
  in.newline();
  int long_shelves = 0;
  for (int i = 0; i < cases; ++i) {
    const int books = in.integer("n", 1, in.number("max_books"));
    in.newline();
    if (books > in.number("short_shelf")) ++long_shelves;
    std::vector<bool> seen(books + 1);
    for (const int book : in.integer_line("a book", books, 1, books)) {
      in.require(!seen[book], "a book appears twice");
      seen[book] = true;
    }
  }
  in.bound("the number of long shelves", long_shelves, 0, in.number("max_long_shelves"));
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
