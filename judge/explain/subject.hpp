#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <set>
#include <string>

#include "judge/explain/specimen.hpp"
#include "judge/grading/trial.hpp"

namespace judge {

/// How a program did on an input, in enough detail to tell two ways of being wrong apart.
struct Behaviour {
  Verdict verdict = Verdict::judge_error;  ///< JE where nothing could be told.
  Hash wrong_output;                       ///< Of its words, after WA.

  bool failed() const { return verdict != Verdict::accepted && verdict != Verdict::judge_error; }
  bool operator==(const Behaviour&) const = default;
};

Behaviour behaviour_in(const Trial& trial);

/// Whether it is for passing a limit. Which limit an endless loop meets first is an accident.
bool is_for_cost(Verdict verdict);
bool fail_alike(Verdict one, Verdict other);

/// A program under study. Thread-safe.
class Subject {
 public:
  /// `setup_time` is what it takes on any input at all.
  Subject(Program program, Effort& effort, Duration setup_time = {})
      : program_(std::move(program)), effort_(effort), setup_time_(setup_time) {}

  const Program& program() const { return program_; }
  Effort& effort() const { return effort_; }
  /// `share` is for C and C++; slower languages get their allowance.
  Budget budget(Duration share) const;

  /// Under the problem's own limits.
  Trial run(const TestCase& test) const;
  /// Once for each input, and with little time, so a failure for cost is only a suspicion.
  Behaviour probe(const Specimen& specimen);
  /// How many inputs a probe has found it right on.
  std::size_t passes() const;
  /// Whether the probes have seen it print two lines that differ.
  bool output_varies() const;

 private:
  Trial run_within(const ProblemLimits& limits, const TestCase& test) const;

  const Program program_;
  Effort& effort_;
  const Duration setup_time_;
  std::atomic<bool> known_to_time_out_ = false;
  mutable std::mutex mutex_;
  std::map<std::string, Behaviour> probed_;
  std::set<std::string> some_lines_;
};

}  // namespace judge
