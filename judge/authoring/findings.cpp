#include "judge/authoring/findings.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace judge {
namespace {

constexpr int most_at_one_place = 5;

auto order_of(const Finding& finding) {
  const auto& [place, rule, message] = finding.diagnostic;
  return std::tie(place.file, place.line, rule, message);
}

}  // namespace

void FindingList::add(Finding finding) {
  const std::lock_guard lock(mutex_);
  all_.push_back(std::move(finding));
}

void FindingList::fault(Diagnostic diagnostic, std::string detail) {
  add({std::move(diagnostic), std::move(detail)});
}

void FindingList::warn(Diagnostic diagnostic) { add({std::move(diagnostic), "", true}); }

bool FindingList::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const ProblemFault& error) {
    fault(error.diagnostic, error.detail);
  } catch (const BadSpec& error) {
    for (const Diagnostic& diagnostic : error.diagnostics) fault(diagnostic);
  }
  return false;
}

std::vector<Finding> FindingList::sorted() const {
  const std::lock_guard lock(mutex_);
  std::vector<Finding> all = all_;
  std::ranges::stable_sort(all, [](auto& a, auto& b) { return order_of(a) < order_of(b); });
  std::vector<Finding> kept;
  std::map<std::string, int> counts;
  for (Finding& finding : all) {
    if (!kept.empty() && order_of(kept.back()) == order_of(finding)) continue;
    const std::string where = to_string({finding.diagnostic.place, "", finding.diagnostic.rule});
    if (++counts[where] <= most_at_one_place) kept.push_back(std::move(finding));
  }
  return kept;
}

}  // namespace judge
