// Times as a class's own clocks show them, and what lateness costs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/store/assignments.hpp"

namespace judge {

/// `2027-01-31 14:00`, on the clocks of the zone; or a time with its own offset. Throws a Refusal
/// for an unknown zone, or a time that those clocks skip. One that they repeat is the later.
Moment read_zoned_time(const std::string& text, const std::string& zone);
/// `2027-01-31 14:00`
std::string in_zone(Moment moment, const std::string& zone);

/// Days begun since the deadline, by the zone's clocks, so that a change of clocks costs nothing.
int days_late(Moment submitted_at, Moment due_at, const std::string& zone);

/// What one student has earned for one problem of an assignment.
struct Earned {
  std::optional<Try> counted;
  int late_days = 0;
  int score = 0;  ///< After the penalty.
  /// A try that could change it has no verdict yet, or met a judge error.
  bool pending = false;
};

/// `tries` are oldest first.
Earned mark_of(const std::vector<Try>& tries, const Assignment& assignment, Moment due_at);

}  // namespace judge
