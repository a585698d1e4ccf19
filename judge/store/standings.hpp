// Sums over the class. Their cost grows with students and problems, never with submissions.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/problem/problem.hpp"
#include "judge/store/submissions.hpp"

namespace judge {

/// Where one student stands with one problem.
struct Footing {
  std::string problem;
  bool in_course = true;
  Standing standing;
  Id last = 0;
  std::optional<Id> solved_by;  ///< The first accepted submission.
  std::optional<Moment> solved_at;
};

std::vector<Footing> footings_of(Database& database, Id student);

/// How many learners who have not solved a problem last failed it in one way.
struct Obstacle {
  std::string problem;
  bool in_course = true;
  Verdict verdict = Verdict::wrong_answer;
  std::string category;  ///< The explanation's, or empty.
  Localised hint;
  int learners = 0;
};

/// The commonest first.
std::vector<Obstacle> list_obstacles(Database& database);

}  // namespace judge
