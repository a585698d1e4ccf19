#pragma once

#include <string>
#include <utility>
#include <vector>

namespace judge::testing {

using NamedBytes = std::vector<std::pair<std::string, std::string>>;

/// The bytes of a zip of these files, whatever their paths.
std::string zip_of(const NamedBytes& files);

}  // namespace judge::testing
