#include "kit/validator.hpp"

namespace {

void read_input(kit::Validator& in) {
  const int max_length = in.number("max_length");
  const int vertices = in.integer("N", 1, in.number("max_vertices"));
  in.space();
  const int edges = in.integer("M", 0, in.number("max_edges"));
  in.newline();
  for (int i = 0; i < edges; ++i) {
    in.integer("A", 1, vertices);
    in.space();
    in.integer("B", 1, vertices);
    in.space();
    in.integer("L", 1, max_length);
    in.newline();
  }
  in.integer("S", 1, vertices);
  in.space();
  in.integer("T", 1, vertices);
  in.space();
  in.integer("K", 1, in.number("max_k"));
  in.newline();
}

}  // namespace

int main(int argc, char** argv) { return kit::validate(argc, argv, read_input); }
