// What the rules of `judge verify` work with.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judge/authoring/findings.hpp"
#include "judge/grading/trial.hpp"

namespace judge {

/// A valid input with the reference's answer.
struct Example {
  const TestSpec* spec = nullptr;  ///< Null for a small input.
  Hash key;                        ///< Of both files.
  std::function<TestCase()> open;
  std::string seed_note;  ///< " with seed X", if it is not the first seed's.

  std::string name() const {
    return spec == nullptr ? "on a small input" : "on test " + spec->name + seed_note;
  }
};

using Examples = std::vector<Example>;

struct Inspection {
  Workshop& workshop;
  fs::path library;  ///< Holds the kit's folder.
  Progress progress;
  FindingList findings;

  const Problem& problem() const { return workshop.problem(); }
  Toolchain& toolchain() const { return workshop.toolchain(); }

  /// Calls `work` for each index, on all the slots. A fault of the problem ends only that call.
  void for_each(std::string_view stage, std::size_t count,
                const std::function<void(std::size_t)>& work);

  /// The tests that can be built, in order. With `shows_seed`, their names tell the secret.
  Examples tests(const std::string& secret, bool shows_seed);
  /// Some hundreds of draws from the `explore` families, without repeats, shortest first.
  Examples small_inputs(const std::string& secret);

  /// Throws ProblemFault if it cannot be read.
  Source source_of(const Solution& solution) const;
};

/// try_program(), but a host too busy to time the program throws, and so proves nothing.
Trial try_example(const Program& program, const Example& example, Workshop& workshop,
                  const ProblemLimits& limits);

/// The start of a file, under a heading, for a finding's detail.
std::string quote_file(const std::string& heading, const File& file);

}  // namespace judge
