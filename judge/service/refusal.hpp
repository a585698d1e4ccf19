#pragma once

#include "judge/problem/problem.hpp"

namespace judge {

/// A request that the service turns down, with the reason in both tongues.
struct Refusal : BadInput {
  enum Kind {
    invalid,
    unauthenticated,
    forbidden,
    not_found,
    wrong_method,
    conflict,
    too_large,
    too_many,
    unavailable,
  };

  Refusal(Kind why, Localised reason) : BadInput(reason.en), kind(why), words(std::move(reason)) {}

  Kind kind;
  Localised words;
};

/// The same whether the thing is absent or is someone else's.
inline Refusal no_such_thing() {
  return {Refusal::not_found, {"There is nothing at this address.", "这个地址没有内容。"}};
}

}  // namespace judge
