#pragma once

#include <map>
#include <optional>

#include "judge/authoring/inspection.hpp"

namespace judge {

/// One mutant's program, with a memory in the cache of how it has done on each input. It is
/// compiled only when that memory does not suffice.
class SolutionSpecimen {
 public:
  SolutionSpecimen(Source source, Workshop& workshop);

  /// The same for sources that compile to the same bytes. Empty if it does not compile.
  const Hash& identity() const { return identity_; }

  std::optional<Verdict> recall(const Example& example) const;
  /// Runs it, for at most `time`, unless it can recall the verdict.
  Verdict verdict_on(const Example& example, Duration time);
  /// Always runs it, under the problem's own limits.
  Trial run(const Example& example);

  /// Puts what has been learnt in the cache.
  void save() const;

 private:
  const std::optional<Program>& program();
  Hash history_key() const;

  const Source source_;
  Workshop& workshop_;
  std::optional<Build> build_;
  Hash identity_;
  std::map<Hash, Verdict> history_;
};

}  // namespace judge
