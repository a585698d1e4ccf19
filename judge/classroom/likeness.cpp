#include "judge/classroom/likeness.hpp"

#include <algorithm>
#include <cmath>

#include "judge/classroom/page_parts.hpp"
#include "judge/classroom/similarity.hpp"

namespace judge {

std::vector<Cohort> cohorts_of(const ClassResults& results) {
  std::vector<Cohort> cohorts;
  for (std::size_t i = 0; i < results.problems.size(); ++i) {
    Cohort& cohort = cohorts.emplace_back(Cohort{results.problems[i].slug});
    for (const ClassRow& row : results.rows) {
      if (row.answers[i].work.state != Work::State::found) continue;
      cohort.students.push_back(row.label());
      cohort.programs.push_back(row.answers[i].work.source);
    }
  }
  return cohorts;
}

std::vector<Likeness> find_likenesses(const std::vector<Cohort>& cohorts,
                                      const std::vector<Source>& starters, std::size_t most) {
  std::vector<Likeness> all;
  for (const Cohort& cohort : cohorts) {
    const Similarity similarity(cohort.programs, starters);
    const auto side = [&](std::size_t own, std::size_t other) {
      return Likeness::Side{cohort.students[own], &cohort.programs[own],
                            similarity.shared_lines(cohort.programs[own], other)};
    };
    for (const auto& [first, second, share] : similarity.closest(most)) {
      all.push_back({cohort.problem,
                     static_cast<int>(std::lround(100 * share)),
                     {side(first, second), side(second, first)}});
    }
  }
  std::ranges::stable_sort(all, [](auto& a, auto& b) { return a.percent > b.percent; });
  all.resize(std::min(most, all.size()));
  return all;
}

std::string likeness_page(const Templates& templates, const std::vector<Likeness>& likenesses) {
  PageValues values = {{"heading", "Similar programs"}, {"caution", likeness_caution}};
  for (const Likeness& likeness : likenesses) {
    PageValues pair = {{"problem", likeness.problem},
                       {"percent", likeness.percent},
                       {"first", likeness.sides[0].student},
                       {"second", likeness.sides[1].student},
                       {"open", &likeness == likenesses.data()}};
    for (const Likeness::Side& side : likeness.sides) {
      const auto is_shared = [&](int file, int line) {
        return side.shared_lines.contains({file, line});
      };
      pair["sides"].push_back(
          {{"student", side.student}, {"listing", listing_values(*side.program, is_shared)}});
    }
    values["pairs"].push_back(std::move(pair));
  }
  return templates.render("similar.html", values);
}

}  // namespace judge
