// Which programs for one problem share code that few others have.
#pragma once

#include <set>
#include <unordered_map>

#include "judge/classroom/fingerprints.hpp"

namespace judge {

struct SimilarPair {
  std::size_t first = 0;
  std::size_t second = 0;
  double share = 0;  ///< Of their uncommon code, from 0 to 1.
};

class Similarity {
 public:
  /// What is in a starter, or in over half of the programs, counts for nothing.
  Similarity(const std::vector<Source>& programs, const std::vector<Source>& starters);

  /// The most alike first. Those that share under a quarter are left out.
  std::vector<SimilarPair> closest(std::size_t most) const;
  /// The lines of `program`, as file and line, that count as shared with `other`.
  std::set<std::pair<int, int>> shared_lines(const Source& program, std::size_t other) const;

 private:
  struct Print {
    std::vector<std::uint32_t> holders;  // Rising.
    double weight = 0;
  };

  std::unordered_map<std::uint64_t, Print> prints_;
  std::vector<std::vector<const Print*>> held_;  // By program.
  std::vector<double> weights_;
  double least_weight_ = 0;
};

}  // namespace judge
