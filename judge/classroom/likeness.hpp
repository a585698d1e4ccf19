// The pairs of students' programs that are worth a look, over several problems.
#pragma once

#include <set>

#include "judge/base/templates.hpp"
#include "judge/classroom/results.hpp"

namespace judge {

/// Each student's one program for a problem.
struct Cohort {
  std::string problem;
  Words students;
  std::vector<Source> programs;
};

std::vector<Cohort> cohorts_of(const ClassResults& results);

struct Likeness {
  struct Side {
    std::string student;
    const Source* program = nullptr;  ///< The cohort's.
    std::set<std::pair<int, int>> shared_lines;
  };

  std::string problem;
  int percent = 0;
  Side sides[2];
};

/// The most alike first.
std::vector<Likeness> find_likenesses(const std::vector<Cohort>& cohorts,
                                      const std::vector<Source>& starters, std::size_t most);

inline constexpr const char* likeness_caution =
    "These are pairs to look at, not findings. Short programs for one textbook algorithm can be "
    "alike by chance, or because both follow a lecture.";

/// Self-contained, with each pair side by side.
std::string likeness_page(const Templates& templates, const std::vector<Likeness>& likenesses);

}  // namespace judge
