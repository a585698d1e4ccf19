#pragma once

#include <string>
#include <vector>

#include "tests/support/installation.hpp"

namespace judge::testing {

/// What the probes aim at: secret files, a folder, a process and three listeners, all our own and
/// all within anyone's reach but for the sandbox.
class Canaries {
 public:
  /// In every secret file, and in this process's environment.
  static constexpr const char* secret_text = "CANARY_SECRET_TEXT";

  explicit Canaries(Installation& installation);

  const std::vector<fs::path>& secrets() const { return secrets_; }
  /// The test input that names them, as fixtures/probe.hpp reads it.
  std::string description() const;
  /// A line for each that has been changed, killed or spoken to.
  Words harm() const;

 private:
  fs::path folder_;
  std::vector<fs::path> secrets_;
  Child bystander_{{.words = {"sleep", "3600"}}};
  File tcp_;
  File udp_;
  File local_;
};

}  // namespace judge::testing
