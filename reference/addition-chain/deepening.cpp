// Iterative deepening: look for a chain of 1 term, then of 2, and so on.
#include <iostream>
#include <set>
#include <vector>

int target;
std::vector<int> chain;

// Can the chain reach the target with at most `terms_left` more terms? If so it is left complete.
bool extend(int terms_left) {
  const int last = chain.back();
  if (last == target) return true;
  // A term is at most twice the one before. This also ends the search when no terms are left.
  if ((last << terms_left) < target) return false;

  // What follows depends on the new term, not on the pair that made it, so each is tried once.
  std::set<int> sums;
  for (const int a : chain) {
    for (const int b : chain) {
      if (a + b > last && a + b <= target) sums.insert(a + b);
    }
  }
  // Large sums first: they near the target soonest.
  for (auto sum = sums.rbegin(); sum != sums.rend(); ++sum) {
    chain.push_back(*sum);
    if (extend(terms_left - 1)) return true;
    chain.pop_back();
  }
  return false;
}

int main() {
  while (std::cin >> target && target != 0) {
    chain = {1};
    int limit = 0;
    while (!extend(limit)) ++limit;
    for (const int term : chain) std::cout << term << (term == target ? '\n' : ' ');
  }
}
