// The options of the forms' lists, each with a `value`, a `label` and whether it is `chosen`.
#pragma once

#include "judge/web/visit.hpp"

namespace judge::web {

Json problem_choices(const Visit& visit, const Words& chosen);

/// What the `filters` template needs, with what the request chose.
Json filter_choices(const Visit& visit);

}  // namespace judge::web
