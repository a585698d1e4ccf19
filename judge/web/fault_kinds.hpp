#pragma once

#include "judge/problem/problem.hpp"

namespace judge::web {

/// An Explanation's kind in a few words. The Chinese says more, since the message is in English.
std::string words_for_kind(const std::string& kind, Tongue tongue);

}  // namespace judge::web
