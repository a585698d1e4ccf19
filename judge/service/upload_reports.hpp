// What `judge class` writes, for an upload. Each is made when asked for, so it follows rejudges,
// and is refused while any of the upload's programs waits for a verdict.
#pragma once

#include "judge/service/access.hpp"

namespace judge {

/// The report's file whose path is `file`.
std::string upload_report_file(const Caller& caller, const Fields& fields);
/// All of them.
std::string upload_report_zip(const Caller& caller, const Fields& fields);
std::string upload_gradebook(const Caller& caller, const Fields& fields);

}  // namespace judge
