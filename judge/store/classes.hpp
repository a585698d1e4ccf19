// Who is who in the downloads of classes, and which of their programs are stored already.
#pragma once

#include <optional>
#include <string>

#include "judge/store/submissions.hpp"

namespace judge {

/// Someone in a download.
struct Claim {
  std::string key;       ///< Their platform and id.
  std::string stand_in;  ///< A name for an account of their own, should they match none.
  Words roster_ids;
  std::string chosen;  ///< The teacher's choice of account, or "".
};

struct Membership {
  std::string account;
  bool joined = false;  ///< False for a stand-in.
};

/// The account that the teacher chose, now or earlier; or else the only one with one of the roster
/// ids; or else a stand-in. Never one by name. When it changes, their class results move with it.
/// Throws BadInput if the chosen account does not exist.
Membership enrol(Database& database, const Claim& claim);

/// The member's submission of this very source to this problem.
std::optional<Id> find_class_submission(Database& database, const std::string& key,
                                        const Submission& submission);
Id add_class_submission(Database& database, const std::string& key, const Submission& submission);

}  // namespace judge
