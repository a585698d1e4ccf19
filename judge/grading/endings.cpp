#include "judge/grading/endings.hpp"

#include <csignal>

#include "judge/base/text.hpp"

namespace judge {
namespace {

constexpr const char* stack_overflow =
    "stack overflow: recursion too deep or endless, or a local array too large";

struct Sign {
  const char* in_errors;
  const char* reason;
};

constexpr Sign abort_signs[] = {
    {"'std::out_of_range'", "uncaught std::out_of_range"},
    {"'std::length_error'", "uncaught std::length_error"},
    {"'std::bad_array_new_length'", "uncaught std::bad_array_new_length"},
    {"'std::invalid_argument'", "uncaught std::invalid_argument"},
    {"'std::logic_error'", "uncaught std::logic_error"},
    {"'std::runtime_error'", "uncaught std::runtime_error"},
    {"'std::system_error'", "uncaught std::system_error"},
    {"terminate called", "uncaught exception"},
    {"Assertion ", "failed assertion"},
    {"stack smashing", "a write past the end of a local array"},
    {"buffer overflow detected", "a write past the end of an array"},
    {"double free", "damaged heap: a write out of bounds, or a double free"},
    {"free():", "damaged heap: a write out of bounds, or a double free"},
    {"malloc", "damaged heap: a write out of bounds, or a double free"},
    {"corrupted", "damaged heap: a write out of bounds, or a double free"},
};

std::string name_crash(const sandbox::Outcome& outcome) {
  switch (outcome.code) {
    case SIGSEGV:
    case SIGBUS:
      return "invalid memory access (segmentation fault)";
    case SIGFPE:
      return "division by zero";
    case SIGILL:
    case SIGTRAP:
      return "undefined behaviour, such as a missing return or a null pointer";
    case SIGSYS:
      return "a forbidden system call";
    case SIGABRT:
      for (const Sign& sign : abort_signs) {
        if (outcome.errors.contains(sign.in_errors)) return sign.reason;
      }
      return "aborted";
    default:
      return "killed by a signal of its own";
  }
}

}  // namespace

void detect_stack_overflow(sandbox::Outcome& outcome, sandbox::Command command,
                           const RunCommand& run) {
  using sandbox::Ending;
  const bool crashed = outcome.ending == Ending::signalled || outcome.ending == Ending::memory;
  if (!crashed || outcome.code != SIGSEGV || outcome.allocation_refused) return;
  if (outcome.ending == Ending::memory && outcome.stack_was_deep) return;
  command.watch_stack = true;
  const sandbox::Outcome watched = run(command);
  if (watched.ending != Ending::memory || !watched.stack_was_deep) return;
  outcome.ending = watched.ending;
  outcome.memory = watched.memory;
  outcome.stack_was_deep = true;
}

std::optional<Failure> failure_of(const sandbox::Outcome& outcome) {
  using sandbox::Ending;
  switch (outcome.ending) {
    case Ending::exited:
    case Ending::signalled:
      break;
    case Ending::cpu_time:
      return Failure{Verdict::time_limit, ""};
    case Ending::wall_time:
      return Failure{Verdict::time_limit, "idle: it slept or waited instead of computing"};
    case Ending::memory:
      return Failure{Verdict::memory_limit, outcome.stack_was_deep ? stack_overflow : ""};
    case Ending::output:
      return Failure{Verdict::output_limit, ""};
    case Ending::scratch:
      return Failure{Verdict::output_limit, "its files are too large or too many"};
    case Ending::tasks:
      return Failure{Verdict::runtime_error, "too many threads"};
    case Ending::starved:
    case Ending::cancelled:
      return Failure{Verdict::judge_error, "the host was too busy to time the program"};
  }
  if (outcome.exited_with(0)) return std::nullopt;
  // The C++ library refuses some requests by itself, and some hosts report none.
  const bool bad_alloc = outcome.ending == Ending::signalled && outcome.code == SIGABRT &&
                         outcome.errors.contains("'std::bad_alloc'");
  if (outcome.allocation_refused || bad_alloc) {
    return Failure{Verdict::memory_limit, "it asked for more memory than can be had"};
  }
  return Failure{Verdict::runtime_error,
                 outcome.ending == Ending::exited ? "non-zero exit status" : name_crash(outcome)};
}

}  // namespace judge
