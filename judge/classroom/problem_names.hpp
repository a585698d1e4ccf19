// Finds problems in the names of files, folders and gradebook columns.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "judge/problem/problem.hpp"

namespace judge {

/// Slugs, numbers and titles match as whole words, whatever their case and separators.
class ProblemNames {
 public:
  /// Knowing the `others` keeps work on them from being taken for work on those `asked`.
  ProblemNames(const std::vector<Problem>& asked, const std::vector<Problem>& others);

  const Words& asked() const { return asked_; }

  struct Found {
    std::set<std::string> slugs;  ///< Of problems asked for; failing that, of others.
    std::string rest;             ///< The name without them.
  };
  Found find(const std::string& name) const;

 private:
  struct Key {
    std::string letters;
    std::string slug;
  };

  Words asked_;
  std::vector<Key> keys_;  // Longest first.
};

}  // namespace judge
