#pragma once

#include <optional>
#include <string_view>

#include "judge/grading/endings.hpp"
#include "judge/toolchain/language.hpp"

namespace judge {

/// Why a program failed, by the last sign in its standard error: the last of a chain of exceptions
/// is the one that counts. The reason quotes the language's list, never the program.
std::optional<Failure> failure_shown_by(std::string_view errors, const Signs& signs);

}  // namespace judge
