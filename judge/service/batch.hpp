// What grading many submissions at once needs, for a class or a rejudge.
#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "judge/grading/grade.hpp"
#include "judge/service/judge.hpp"
#include "judge/store/submissions.hpp"

namespace judge {

/// A problem with its tests built once, so that a whole batch meets the same ones.
struct Exam {
  /// Throws ProblemFault.
  Exam(Judge& judge, Problem problem, const std::string& secret, const Progress& progress);

  const std::unique_ptr<Workshop> workshop;
  const TestSet tests;

  const Problem& problem() const { return workshop->problem(); }
  /// Thread-safe. A language that is not installed gives JE, and stops no one else's work.
  Result grade(const Source& source, bool run_every_test = false) const;
};

/// Counts the sets of headers that sources begin with, and precompiles those that pay.
class HeaderCensus {
 public:
  explicit HeaderCensus(Toolchain& toolchain) : toolchain_(toolchain) {}

  void count(const Source& source);
  void prepare(const Progress& progress) const;
  /// The sources, numbered as they were counted, in the order that suits grading them while
  /// prepare() runs: those that gain nothing by it, and then each set in its turn.
  std::vector<std::size_t> order() const;

 private:
  struct Users {
    Source example;
    std::vector<std::size_t> numbers;
  };

  std::vector<const Users*> sets_that_pay() const;

  Toolchain& toolchain_;
  std::map<Words, Users> users_;
  std::size_t counted_ = 0;
};

/// Calls `work` for each index below `count`, on enough threads to keep the slots busy.
void run_batch(Toolchain& toolchain, std::size_t count, std::string_view stage,
               const Progress& progress, const std::function<void(std::size_t)>& work);

}  // namespace judge
