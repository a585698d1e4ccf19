// Three kinds of failure never mix. A learner's is a verdict, and is never thrown. A user's or an
// author's is one of the exceptions here. Any other exception is our own.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace judge {

/// The user gave something that cannot be used. The message says what, and how to mend it.
struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Place {
  std::filesystem::path file;
  int line = 0;  ///< From 1; 0 for the file as a whole.
};

/// One fault in something that an author wrote.
struct Diagnostic {
  Place place;
  std::string rule;
  std::string message;
};

using Diagnostics = std::vector<Diagnostic>;

/// `file:line: message`
std::string to_string(const Diagnostic& diagnostic);

/// A spec that cannot be read, with all its faults.
struct BadSpec : BadInput {
  explicit BadSpec(Diagnostics found);
  Diagnostics diagnostics;
};

/// A problem's generator, validator, reference or checker failed.
struct ProblemFault : std::runtime_error {
  ProblemFault(Diagnostic found, std::string private_detail);
  Diagnostic diagnostic;
  /// What the program printed. It may quote a hidden test, so what() leaves it out.
  std::string detail;
};

}  // namespace judge
