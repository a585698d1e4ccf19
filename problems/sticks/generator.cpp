#include "kit/generator.hpp"

#include <algorithm>
#include <numeric>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "hard_cases.hpp"

namespace {

using Pieces = std::vector<int>;

void print_case(kit::Generator& g, Pieces pieces) {
  g.shuffle(pieces);
  g.line(pieces.size());
  g.line(pieces);
}

// The textbook search for one length, for as long as its steps last.
struct Search {
  const Pieces& pieces;
  int length;
  int& steps_left;
  std::vector<char> used = std::vector<char>(pieces.size());

  bool build(int rods, int gap, std::size_t first) {
    if (rods == 0 || steps_left < 0) return true;
    if (gap == 0) return build(rods - 1, length, 0);
    int failed = 0;
    for (std::size_t i = first; i < pieces.size(); ++i) {
      --steps_left;
      if (used[i] || pieces[i] > gap || pieces[i] == failed) continue;
      used[i] = true;
      if (build(rods, gap - pieces[i], i + 1)) return true;
      used[i] = false;
      failed = pieces[i];
      if (gap == length || gap == pieces[i]) return false;
    }
    return false;
  }
};

// Counts the steps for every divisor, so the case is quick whichever end a program starts from.
bool is_fair(Pieces pieces) {
  std::sort(pieces.rbegin(), pieces.rend());
  const int total = std::accumulate(pieces.begin(), pieces.end(), 0);
  int steps_left = 50000;
  for (int length = 1; length <= total; ++length) {
    if (total % length == 0) Search{pieces, length, steps_left}.build(total / length, length, 0);
  }
  return steps_left >= 0;
}

// Draws each case until it is fair. If that takes long, it settles for fewer pieces.
template <typename Draw>
void print_fair(kit::Generator& g, Draw draw) {
  for (int i = 0; i < g.number("cases"); ++i) {
    Pieces pieces = draw();
    for (int attempt = 0; !is_fair(pieces); ++attempt) {
      if (attempt < 30) {
        pieces = draw();
      } else {
        pieces.pop_back();
      }
    }
    print_case(g, pieces);
  }
  g.line(0);
}

void random_pieces(kit::Generator& g) {
  print_fair(g, [&] {
    Pieces pieces(g.number("pieces"));
    for (int& piece : pieces) piece = g.integer(g.number("low"), g.number("high"));
    return pieces;
  });
}

// Cuts a rod into `parts` pieces, none longer than `longest`.
void cut(kit::Generator& g, int length, int parts, int longest, Pieces& pieces) {
  for (int after = parts - 1; after >= 0; --after) {
    const int low = std::max(1, length - after * longest);
    pieces.push_back(g.integer(low, std::min(longest, length - after)));
    length -= pieces.back();
  }
}

void cut_rods(kit::Generator& g) {
  const int parts = g.number("parts");
  const int longest = g.number("high");
  print_fair(g, [&] {
    const int length = g.integer(longest, parts * longest * 2 / 3);
    Pieces pieces;
    for (int rod = 0; rod < g.number("rods"); ++rod) cut(g, length, parts, longest, pieces);
    return pieces;
  });
}

void equal(kit::Generator& g) {
  for (int count = 1; count <= g.number("max_pieces"); ++count) {
    print_case(g, Pieces(count, g.integer(g.number("low"), g.number("high"))));
  }
  g.line(0);
}

void print_extensions(kit::Generator& g, Pieces& pieces, int longest) {
  if (!pieces.empty()) print_case(g, pieces);
  if (static_cast<int>(pieces.size()) == g.number("pieces")) return;
  for (int piece = 1; piece <= longest; ++piece) {
    pieces.push_back(piece);
    print_extensions(g, pieces, piece);
    pieces.pop_back();
  }
}

// Every case of at most `pieces` pieces, none longer than `high`.
void exhaustive(kit::Generator& g) {
  Pieces pieces;
  print_extensions(g, pieces, g.number("high"));
  g.line(0);
}

void print_shuffled(kit::Generator& g, std::vector<std::string> cases) {
  g.shuffle(cases);
  for (const std::string& text : cases) {
    std::istringstream numbers(text);
    Pieces pieces;
    for (int piece = 0; numbers >> piece;) pieces.push_back(piece);
    print_case(g, std::move(pieces));
  }
  g.line(0);
}

void first_piece(kit::Generator& g) { print_shuffled(g, sticks::need_first_piece_rule()); }
void exact_fit(kit::Generator& g) { print_shuffled(g, sticks::need_exact_fit_rule()); }
void equal_pieces(kit::Generator& g) { print_shuffled(g, sticks::need_equal_pieces_rule()); }

void explore(kit::Generator& g) {
  g.repeat(1, 3, [&] {
    const int longest = g.integer(1, g.number("high"));
    const int most = g.number("pieces");
    Pieces pieces;
    if (g.chance(60)) {
      const int length = g.integer(std::max(3, longest), std::max(3, 2 * longest));
      g.repeat(1, most / 3, [&] { cut(g, length, 3, longest, pieces); });
    } else {
      g.repeat(1, most, [&] { pieces.push_back(g.integer(1, longest)); });
    }
    print_case(g, pieces);
  });
  g.line(0);
}

}  // namespace

int main(int argc, char** argv) {
  return kit::generate(argc, argv,
                       {{"random", random_pieces},
                        {"cut", cut_rods},
                        {"equal", equal},
                        {"exhaustive", exhaustive},
                        {"first-piece", first_piece},
                        {"exact-fit", exact_fit},
                        {"equal-pieces", equal_pieces},
                        {"explore", explore}});
}
