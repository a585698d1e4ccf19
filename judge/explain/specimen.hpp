#pragma once

#include <optional>
#include <string>

#include "judge/explain/effort.hpp"
#include "judge/explain/tape.hpp"
#include "judge/testset/test_set.hpp"

namespace judge {

inline constexpr Bytes largest_small_input = kib(8);
inline constexpr const char* on_small_input = "on a small input";

/// An input that may be shown, with how to make it again and its answer.
struct Specimen {
  Words recipe;  ///< Empty for a sample.
  std::string request;
  std::string input;
  std::string answer;
  Duration reference_time{};

  TestCase open() const { return {File::in_memory(input), File::in_memory(answer)}; }
};

/// What the generator gave. The specimen has no answer yet.
struct Drawing {
  Specimen specimen;
  Tape tape;
};

/// Nothing if the generator fails, as it may on an edited tape, or the input is not small.
std::optional<Drawing> draw_small(Effort& effort, const Words& recipe, const std::string& request);

/// False if the input is not valid, or the reference gives it no short answer.
bool add_answer(Effort& effort, Specimen& specimen);

}  // namespace judge
