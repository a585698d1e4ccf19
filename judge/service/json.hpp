// The shapes that the command line and the API share. docs/commands.md describes them.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "judge/store/submissions.hpp"

namespace judge {

using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8, which programs will print, become U+FFFD.
std::string dump(const Json& json, bool indented = true);

/// All that the record holds but its source; see without_secrets().
Json json_of(const Record& record);
Json json_of(const Source& source);
Json json_of(const Excerpt& excerpt);
Json json_of(const Explanation& explanation);

}  // namespace judge
