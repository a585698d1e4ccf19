#include "judge/classroom/similarity.hpp"

#include <algorithm>
#include <cmath>

namespace judge {
namespace {

constexpr double least_share = 0.25;
// Programs with fewer uncommon runs than this can agree by chance, and never score in full.
constexpr double runs_that_tell = 40;
// More than this many are a textbook's, however large the class. It also bounds the work.
constexpr std::size_t most_holders = 1000;

void keep_closest(std::vector<SimilarPair>& pairs, std::size_t most) {
  std::ranges::stable_sort(pairs, [](auto& a, auto& b) { return a.share > b.share; });
  pairs.resize(std::min(most, pairs.size()));
}

}  // namespace

Similarity::Similarity(const std::vector<Source>& programs, const std::vector<Source>& starters)
    : held_(programs.size()), weights_(programs.size()) {
  for (std::uint32_t program = 0; program < programs.size(); ++program) {
    for (const Fingerprint& fingerprint : fingerprints_of(programs[program])) {
      Print& print = prints_[fingerprint.hash];
      if (!print.holders.empty() && print.holders.back() == program) continue;
      print.holders.push_back(program);
      held_[program].push_back(&print);
    }
  }
  const std::size_t common = std::clamp<std::size_t>(programs.size() / 2, 3, most_holders);
  const auto rarity = [&](std::size_t holders) {
    return std::log((programs.size() + 2.0) / std::max<std::size_t>(holders, 2));
  };
  for (auto& [hash, print] : prints_) {
    if (print.holders.size() <= common) print.weight = rarity(print.holders.size());
  }
  for (const Source& starter : starters) {
    for (const Fingerprint& fingerprint : fingerprints_of(starter)) {
      prints_[fingerprint.hash].weight = 0;
    }
  }
  for (std::size_t program = 0; program < programs.size(); ++program) {
    std::erase_if(held_[program], [](const Print* print) { return print->weight == 0; });
    for (const Print* print : held_[program]) weights_[program] += print->weight;
  }
  least_weight_ = runs_that_tell * rarity(2);
}

std::vector<SimilarPair> Similarity::closest(std::size_t most) const {
  std::vector<SimilarPair> pairs;
  std::vector<double> shared;
  for (std::size_t second = 0; second < held_.size(); ++second) {
    shared.assign(second, 0);
    for (const Print* print : held_[second]) {
      for (auto first = print->holders.begin(); *first < second; ++first) {
        shared[*first] += print->weight;
      }
    }
    for (std::size_t first = 0; first < second; ++first) {
      // Between the smaller and the larger, so that padding a copy does not hide it.
      const double whole = std::max(std::sqrt(weights_[first] * weights_[second]), least_weight_);
      const double share = std::min(shared[first] / whole, 1.0);
      if (share >= least_share) pairs.push_back({first, second, share});
    }
    if (pairs.size() > 2 * most + 10000) keep_closest(pairs, most);
  }
  keep_closest(pairs, most);
  return pairs;
}

std::set<std::pair<int, int>> Similarity::shared_lines(const Source& program,
                                                       std::size_t other) const {
  std::set<std::pair<int, int>> lines;
  for (const Fingerprint& fingerprint : fingerprints_of(program)) {
    const Print& print = prints_.at(fingerprint.hash);
    if (print.weight == 0) continue;
    if (!std::ranges::binary_search(print.holders, other)) continue;
    for (int line = fingerprint.first_line; line <= fingerprint.last_line; ++line) {
      lines.emplace(fingerprint.file, line);
    }
  }
  return lines;
}

}  // namespace judge
