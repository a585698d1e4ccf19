#pragma once

#include <string>

#include "judge/authoring/verify.hpp"
#include "judge/service/json.hpp"

namespace judge::cli {

struct VerifyReport {
  std::string problem;
  Verification verification;
  Words added_tests;
};

void print_verification(const VerifyReport& report, const VerifyOptions& options);
Json json_of_verification(const VerifyReport& report, const VerifyOptions& options);

}  // namespace judge::cli
