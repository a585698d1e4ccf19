// Values that several of the templates in data/ take.
#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "judge/classroom/results.hpp"

namespace judge {

using PageValues = nlohmann::ordered_json;

/// For listing.html: each file's lines, of which `is_marked(file, line)` picks some out.
PageValues listing_values(const Source& source, const std::function<bool(int, int)>& is_marked);

/// The class in style.css for an Answer's status: `good`, `bad`, `doubt` or `none`.
std::string tone_of(const std::string& status);

}  // namespace judge
