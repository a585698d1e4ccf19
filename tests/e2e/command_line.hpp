#pragma once

#include "judge/service/json.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {

/// In a folder that holds the problem `./sum`, and `right.cpp` and `wrong.cpp` for it. The wrong
/// one passes the sample, and echoes the input of the hidden test that it fails.
class CommandLine : public ::testing::Test {
 protected:
  CommandLine() {
    write_sum_problem(here_.files);
    here_.files.write("right.cpp", right_sum);
    here_.files.write("wrong.cpp", sum_program(R"(fprintf(stderr, "%ld", a);
                                                  printf("%ld", a > 1000 ? a : a + b);)"));
  }

  /// `line` is split at spaces.
  Ended judge(const std::string& line, const std::string& input = "") const {
    return here_.run(split_words(line), input);
  }
  Json json_from(const std::string& line) const {
    return Json::parse(judge(line + " --json").output);
  }

  Installation here_;
};

}  // namespace judge::testing
