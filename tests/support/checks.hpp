// GoogleTest, taught the judge's values.
#pragma once

#include <gmock/gmock.h>

#include <ostream>

#include "judge/base/units.hpp"
#include "judge/problem/verdict.hpp"

namespace sandbox {
inline std::ostream& operator<<(std::ostream& out, Bytes bytes) {
  return out << judge::describe(bytes);
}
}  // namespace sandbox

namespace judge {
inline std::ostream& operator<<(std::ostream& out, Verdict verdict) {
  return out << code_of(verdict);
}
}  // namespace judge

namespace judge::testing {

using ::testing::HasSubstr;
using ::testing::Not;

/// The message of the `Error` that `action` throws, which it must.
template <typename Error>
std::string message_of(const auto& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  ADD_FAILURE() << "nothing was thrown";
  return "";
}

}  // namespace judge::testing
