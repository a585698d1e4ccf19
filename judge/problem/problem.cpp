#include "judge/problem/problem.hpp"

#include <algorithm>
#include <numeric>

#include "judge/problem/package.hpp"

namespace judge {

double Group::combine(const std::vector<double>& members) const {
  if (members.empty()) return 0;
  if (points == Points::least) return *std::ranges::min_element(members);
  if (points == Points::most) return *std::ranges::max_element(members);
  const double sum = std::accumulate(members.begin(), members.end(), 0.0);
  return points == Points::sum ? sum : sum / static_cast<double>(members.size());
}

fs::path Problem::folder() const { return package ? package->root : spec.parent_path(); }

const Solution& Problem::reference() const {
  static const Solution none;
  const bool has_one =
      reference_index < solutions.size() && solutions[reference_index].is_reference;
  return has_one ? solutions[reference_index] : none;
}

}  // namespace judge
