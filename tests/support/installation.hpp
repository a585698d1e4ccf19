#pragma once

#include <optional>
#include <string>

#include "judge/service/judge.hpp"
#include "tests/support/places.hpp"
#include "tests/support/process.hpp"

namespace judge::testing {

/// A judge with data of its own and the shared cache, to call directly or as a command.
class Installation {
 public:
  Installation();

  /// Change these before the first use.
  Settings settings;
  TemporaryFolder files;

  Judge& judge();
  /// A lone C++ file, unless `name` says otherwise.
  Source source(const std::string& text, const std::string& name = "main.cpp");

  /// `judge ARGUMENTS`, in the folder `files`.
  Launch launch(const Words& arguments) const;
  Ended run(const Words& arguments, const std::string& input = "") const;

 private:
  std::optional<Judge> judge_;
};

}  // namespace judge::testing
