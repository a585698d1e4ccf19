#include "kit/generator.hpp"

#include <algorithm>
#include <vector>

#include "search.hpp"

namespace {

using sticks::is_fair;
using sticks::Pieces;

void print_case(kit::Generator& g, Pieces pieces) {
  g.shuffle(pieces);
  g.line(pieces.size());
  g.line(pieces);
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

// The total suits rods of some length, but one piece too many is over half of that, which a search
// finds out only at the last rods. Each rod before those is a long piece and an exact partner. The
// first-piece and exact-fit rules settle them in one way; without either there are millions.
void decoy(kit::Generator& g) {
  print_fair(g, [&] {
    const int length = g.integer(g.number("max_length") - 6, g.number("max_length"));
    const int over_half = length / 2 + 1;
    Pieces pieces(3, over_half);
    for (int rest = 2 * length - 3 * over_half; rest > 0; rest -= pieces.back()) {
      pieces.push_back(std::min(rest, g.integer(1, 4)));
    }
    while (static_cast<int>(pieces.size()) + 2 <= g.number("max_pieces")) {
      const int piece = g.integer(over_half + 1, length - 1);
      pieces.insert(pieces.end(), {piece, length - piece});
    }
    return pieces;
  });
}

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
                        {"decoy", decoy},
                        {"explore", explore}});
}
