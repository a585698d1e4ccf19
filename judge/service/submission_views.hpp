// Submissions, as far as the caller may see them.
#pragma once

#include <functional>

#include "judge/service/access.hpp"

namespace judge {

/// From `student`, `problem`, `verdict` and `since`. It checks no rights.
HistoryFilter filter_of(const Offer& offer, const Fields& fields);

/// The record's shape, with its place in the queue.
Json result_so_far(Database& database, const Record& record);

/// With its files.
Json show_submission(const Caller& caller, const Fields& fields);

/// One page of the history, as `rows`, and as `next` the `before` of the page after it. The first
/// gives lines for a table, and the second whole results.
Json list_summaries(const Caller& caller, const Fields& fields);
Json list_results(const Caller& caller, const Fields& fields);

/// What changed from the submission `with`, or else from the attempt before.
Json compare_attempts(const Caller& caller, const Fields& fields);

/// Gives the events that have come, after waiting a while for one; no list once it has ended.
using Watch = std::function<std::optional<std::vector<Event>>()>;

/// Of the submission `id`, until it is settled; with no `id`, of all that the caller may see.
Watch watch_submissions(const Caller& caller, const Fields& fields);

}  // namespace judge
