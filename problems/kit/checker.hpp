// For checkers: `checker INPUT ANSWER FEEDBACK_DIR name=value... < OUTPUT`. The reason for a
// rejection goes to standard error, and the learner reads it unless the test is hidden.
#pragma once

#include <cstdio>
#include <string>

#include "kit/arguments.hpp"
#include "kit/reader.hpp"

namespace kit {

/// Tokens separated by any white space.
class Tokens : public Reader {
 public:
  using Reader::Reader;

  long long large(const char* what, long long low, long long high) {
    skip_space();
    return take_integer(what, low, high);
  }
  int integer(const char* what, int low, int high) {
    return static_cast<int>(large(what, low, high));
  }

  std::string word(const char* what) {
    skip_space();
    return std::string(take_token(what));
  }

  bool at_end() {
    skip_space();
    return rest().empty();
  }

  void require_end() {
    if (!at_end()) reject_next("the end of the output");
  }
};

/// A fault in `output` is a wrong answer; one in `input` or `answer` is a judge error, as is
/// kit::fail(), which is the right call when the output beats the reference's answer.
struct Checker : Arguments {
  Checker(int argc, char** argv)
      : Arguments(argc, argv),
        input(std::fopen(argv[1], "rb"), EXIT_FAILURE),
        answer(std::fopen(argv[2], "rb"), EXIT_FAILURE),
        output(stdin, exit_rejected) {}

  /// A wrong answer that belongs to no one line. Otherwise use `output.reject`.
  [[noreturn]] static void reject(const std::string& reason) { exit_with(exit_rejected, reason); }

  Tokens input;
  Tokens answer;
  Tokens output;
};

/// The body of a checker's `main`. It accepts if `check_output` returns with the output all read.
inline int check(int argc, char** argv, void (*check_output)(Checker&)) {
  if (argc < 3) fail("usage: checker INPUT ANSWER FEEDBACK_DIR name=value... < OUTPUT");
  Checker checker(argc, argv);
  check_output(checker);
  checker.output.require_end();
  return exit_accepted;
}

}  // namespace kit
