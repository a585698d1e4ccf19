// Grading a whole class from a course system's download.
#pragma once

#include "judge/classroom/results.hpp"
#include "judge/service/batch.hpp"

namespace judge {

/// With the rest of the course as the problems not asked for.
ProblemNames names_for(const Judge& judge, const std::vector<Problem>& asked);

/// Each step stores what it has done as it goes, and skips what is stored already.
class ClassGrading {
 public:
  /// Builds the tests. Throws ProblemFault.
  ClassGrading(Judge& judge, Database& database, ClassResults& results, Progress progress);

  /// After enrol_class().
  void grade_answers();
  /// A failure leaves the verdict standing; the first is returned in words.
  std::optional<std::string> explain_failures();

 private:
  struct Task {
    ClassRow* row;
    std::size_t problem;

    Answer& answer() const { return row->answers[problem]; }
  };

  std::vector<Task> tasks_where(const std::function<bool(const Task&)>& is_wanted);
  Submission submission_of(const Task& task) const;
  bool recall(const Task& task);

  Judge& judge_;
  Database& database_;
  std::mutex one_at_the_database_;
  ClassResults& results_;
  const Progress progress_;
  const std::string secret_;
  std::vector<std::unique_ptr<Exam>> exams_;
};

}  // namespace judge
