#include "kit/checker.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace {

bool is_sum_of_two(const std::vector<int>& chain, int term) {
  return std::any_of(chain.begin(), chain.end(), [&](int part) {
    return std::binary_search(chain.begin(), chain.end(), term - part);
  });
}

// Reads a chain, which ends at the first `n`, and returns its number of terms.
int read_chain(kit::Tokens& tokens, int n) {
  const std::string name = "the chain for " + std::to_string(n);
  std::vector<int> chain = {tokens.integer(("the start of " + name).c_str(), 1, n)};
  if (chain[0] != 1) tokens.reject(name + " must start with 1, not " + std::to_string(chain[0]));
  while (chain.back() != n) {
    const int term = tokens.integer(("the next term of " + name).c_str(), 1, n);
    const std::string subject = "in " + name + ", " + std::to_string(term);
    if (term <= chain.back()) tokens.reject(subject + " is not larger than the term before it");
    if (!is_sum_of_two(chain, term)) tokens.reject(subject + " is not a sum of two earlier terms");
    chain.push_back(term);
  }
  return static_cast<int>(chain.size());
}

void check_output(kit::Checker& checker) {
  while (const int n = checker.input.integer("n", 0, checker.number("max_n"))) {
    const int fewest = read_chain(checker.answer, n);
    const int terms = read_chain(checker.output, n);
    if (terms == fewest) continue;
    const std::string report =
        "the chain for " + std::to_string(n) + " has " + std::to_string(terms) + " terms, but ";
    if (terms < fewest) kit::fail(report + "the reference's has " + std::to_string(fewest));
    checker.output.reject(report + std::to_string(fewest) + " are enough");
  }
}

}  // namespace

int main(int argc, char** argv) { return kit::check(argc, argv, check_output); }
