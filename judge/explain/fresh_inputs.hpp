#pragma once

#include <map>
#include <vector>

#include "judge/explain/specimen.hpp"

namespace judge {

/// A problem's small inputs, in rounds. They come from public seeds, so they are the same for
/// every submission, and are kept in the cache.
class FreshInputs {
 public:
  struct Round {
    Hash key;                         ///< Of all that it was made from.
    std::vector<Specimen> specimens;  ///< Valid and distinct, the shortest first.
  };

  /// As many as an explanation uses. There are more.
  static constexpr int rounds = 16;

  explicit FreshInputs(Effort& effort) : effort_(effort) {}

  /// Empty if the problem has no way to make any, or the effort must end.
  const Round& round(int number);

 private:
  struct Family {
    Words recipe;
    bool low_choices = false;  ///< Fed small choices, since at random its inputs are large.

    std::string request(std::uint64_t seed) const;
  };

  Hash key_of(const Words& parts) const;
  const std::vector<Family>& families();
  std::vector<Family> families_from_tests();
  std::vector<Specimen> make_round(int number);

  Effort& effort_;
  std::optional<std::vector<Family>> families_;
  std::map<int, Round> rounds_;
};

}  // namespace judge
