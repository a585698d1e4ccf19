// `judge grade --gradescope`
#pragma once

#include "judge/cli/command.hpp"
#include "judge/store/submissions.hpp"

namespace judge::cli {

inline const Option gradescope_option = {"--gradescope", "FILE", "Write Gradescope's results.json"};
inline const Option points_option = {"--points", "N", "Full marks there (default: 100)"};

/// source_in(), but with --gradescope the reason for a refusal is written for the student too.
Source source_for_gradescope(const Arguments& arguments, const Languages& languages);

/// Does nothing without --gradescope.
void write_for_gradescope(const Arguments& arguments, const Record& record);

}  // namespace judge::cli
