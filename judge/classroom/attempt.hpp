// Which program of one hand-in answers which problem.
#pragma once

#include "judge/classroom/assembly.hpp"
#include "judge/classroom/hand_ins.hpp"

namespace judge {

struct SortingRules {
  const ProblemNames& names;
  const Languages& languages;
  const std::map<std::string, std::string>& assigned;
};

/// The files that a student handed in at one time. It writes the fates of their entries.
class Attempt {
 public:
  Attempt(const std::vector<HandedFile>& files, const SortingRules& rules, bool is_last);

  Work work_on(const std::string& slug) const;

 private:
  using Starts = std::vector<const CodeFile*>;

  std::string problem_of(const HandedFile& file) const;
  Starts starts_for(const std::string& slug) const;
  Starts without_repeats(Starts starts) const;
  Work work_from(const CodeFile& start, const std::string& slug) const;
  Work unreadable_work(const std::string& slug) const;

  const std::vector<HandedFile>& files_;
  const SortingRules& rules_;
  std::vector<CodeFile> code_;
  std::size_t source_count_ = 0;
};

}  // namespace judge
