#pragma once

#include <map>
#include <string>

#include "tests/support/installation.hpp"

namespace judge::testing {

fs::path fixture_path(const std::string& name);

/// The programs in fixtures/, compiled once for all modes through the shared cache.
///
/// If JUDGE_TEST_PROGRAMS names a folder, they are kept there too and taken from there, which lets
/// a virtual machine with no compiler run them.
class Programs {
 public:
  Programs();

  /// Compiles `name` if need be, which is possible only outside any mode.
  const Program& operator[](const std::string& name);
  /// The same with the language's run-time checks.
  Program checked(const std::string& name);
  Installation& installation() { return installation_; }

 private:
  Program compile(const std::string& name, Purpose purpose);

  Installation installation_;
  std::map<std::string, Program> programs_;
};

}  // namespace judge::testing
