#include "judge/explain/wording.hpp"

#include <cctype>
#include <format>

#include "judge/grading/evidence.hpp"

namespace judge {
namespace {

std::string time_in_words(Duration time) {
  return in_ms(time) == 0 ? "under 1 ms" : describe(time);
}

std::string passed_in_words(std::size_t passes) {
  return passes == 0 ? "No small input could be tried."
                     : "Your program is right on " + count_of(passes, "small input") + ".";
}

bool overflowed_stack(const std::string& reason) { return reason.starts_with("stack overflow"); }

Explanation tell_of_failure(const Trial& trial, Duration reference_time) {
  switch (trial.verdict) {
    case Verdict::wrong_answer:
      return {"wrong-output", "Your program gives a wrong answer on this small input."};
    case Verdict::time_limit:
      return {"hang", std::format("Your program runs out of time even on this small input, for "
                                  "which the reference takes {}. Look for a loop that never ends, "
                                  "or a search that visits the same states again and again.",
                                  time_in_words(reference_time))};
    case Verdict::memory_limit:
      if (overflowed_stack(trial.reason)) {
        return {"endless-recursion",
                "Your program overflows its stack even on this small input. Look for a recursion "
                "that never reaches its base case, or that returns to a state it has visited."};
      }
      return {"too-much-memory",
              "Your program runs out of memory even on this small input. Look for a container that "
              "grows without end, or for arrays that are larger than the limit."};
    case Verdict::output_limit:
      return {"too-much-output",
              "Your program prints without end even on this small input. Look for a loop that "
              "misses the end of the input."};
    default:
      return {"crash", "Your program crashes on this small input: " + trial.reason + "."};
  }
}

}  // namespace

Explanation tell_of_counterexample(const Counterexample& found, const TestResult& failed) {
  Explanation explanation = tell_of_failure(found.trial, found.specimen.reference_time);
  if (is_for_cost(failed.verdict) && !is_for_cost(found.trial.verdict)) {
    explanation.message += " Mend that first: it may be why the program passes a limit, too.";
  }
  Evidence& example = explanation.example.emplace(evidence_of(found.trial, found.specimen.open()));
  example.input = {found.specimen.input};
  return explanation;
}

Explanation tell_of_cost(const TestResult& failed, std::size_t passes,
                         const sandbox::Outcome& reference) {
  const std::string opening = passed_in_words(passes) + " On test " + failed.name;
  if (failed.verdict == Verdict::time_limit) {
    return {"too-slow",
            std::format("{} it was stopped after {}, where the reference takes {}. {}", opening,
                        time_in_words(failed.time), time_in_words(reference.cpu_time),
                        failed.reason.empty()
                            ? "Look for work that is done again and again, or for a better method."
                            : "It spent the time asleep or waiting.")};
  }
  if (failed.verdict == Verdict::output_limit) {
    return {"too-much-output", std::format("{} it wrote too much, where the reference prints {}.",
                                           opening, describe(reference.output.size()))};
  }
  return {"too-much-memory",
          std::format("{} it ran out of memory, having used {}, where the reference uses {}. {}",
                      opening, describe(failed.memory), describe(reference.memory),
                      overflowed_stack(failed.reason)
                          ? "Its recursion goes too deep, or each call keeps too much."
                          : "Look for states that are stored more than once, or for a table that "
                            "is larger than it needs to be.")};
}

Explanation tell_of_no_small_failure(const TestResult& failed, std::size_t passes,
                                     bool test_is_small) {
  const std::string passed = passed_in_words(passes);
  if (passes == 0) return {"unexplained", passed};
  if (test_is_small) {
    return {"rare-case", passed +
                             " The fault needs a rare case or large values: try the least and the "
                             "greatest that the constraints allow, and look for a number that "
                             "overflows its type."};
  }
  return {"large-only",
          passed + " The fault shows only on large inputs. " +
              (failed.verdict == Verdict::runtime_error
                   ? "The usual cause is an array or a queue that is too small for the constraints."
                   : "The usual causes are an array that is too small, a number that overflows its "
                     "type, and an \"infinity\" that is not large enough.")};
}

Explanation tell_of_unsteadiness() {
  return {"unsteady",
          "Your program is right in one run and wrong in another, on the same input. Look for a "
          "variable that is read before it is set, or for use of the clock or of random numbers."};
}

std::string tell_of_fault(const Fault& fault, const Listing& listing, const std::string& opening) {
  std::string sentence =
      opening + (fault.spot ? listing.name_of(*fault.spot) : "your program") + " " + fault.words;
  sentence[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence[0])));
  return sentence + ".";
}

}  // namespace judge
