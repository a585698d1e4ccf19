#pragma once

#include "judge/service/access.hpp"

namespace judge {

inline constexpr std::size_t most_ungraded = 20000;

/// Throws unless the disk and the queue have room for `more` submissions.
void require_room_in_queue(const Service& service, Database& database, std::size_t more);

/// Returns once the source and its job are on the disk, with the result so far.
Json hand_in(const Caller& caller, const Fields& fields);

/// Runs a source on the caller's own `input`, under the problem's limits, and stores nothing.
Json run_on_own_input(const Caller& caller, const Fields& fields);

}  // namespace judge
