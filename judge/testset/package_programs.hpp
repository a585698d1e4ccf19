// The programs that come in another judge's package, and what it adds to a submission.
#pragma once

#include <string>

#include "judge/problem/package.hpp"
#include "judge/toolchain/toolchain.hpp"

namespace judge {

/// From a file with the headers that it includes, or from a folder. Throws BadInput if its
/// language is missing, or if it needs a file from outside the package.
Source read_package_program(const fs::path& path, const Package& package,
                            const Languages& languages);

/// Whether it is a folder with a `build` or `run` script, and so in no language of ours.
bool is_scripted(const Source& source);
Build build_by_script(const Source& source, Toolchain& toolchain);

/// Why the package does not take this submission, or "".
std::string objection_to(const Source& source, const Package& package);
Source with_included_files(Source source, const Package& package);

}  // namespace judge
