#pragma once

#include "judge/base/files.hpp"

namespace judge {

/// Says, for the whole process, which cache folder takes problems that come as archives.
void unpack_problems_in(const fs::path& cache);

bool is_problem_archive(const fs::path& path);
/// Its name without `.zip`, `.tar.gz` and the like.
std::string stem_of_archive(const fs::path& archive);

/// The folder that holds its files. It is unpacked once, and again when it changes.
fs::path unpacked(const fs::path& archive);

}  // namespace judge
