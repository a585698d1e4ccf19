// Grading a whole class from a course system's download.
#pragma once

#include <map>

#include "judge/classroom/gradebook.hpp"
#include "judge/service/batch.hpp"

namespace judge {

/// With the rest of the course as the problems not asked for.
ProblemNames names_for(const Judge& judge, const std::vector<Problem>& asked);

/// Each step stores what it has done as it goes, and skips what is stored already.
class ClassGrading {
 public:
  /// Builds the tests. Throws ProblemFault.
  ClassGrading(Judge& judge, Database& database, ClassResults& results, Progress progress);

  /// First. The gradebook, if any, gives fuller names and more ids. `accounts` is the teacher's
  /// choice of them, by ids in the download.
  void enrol_students(const std::optional<Gradebook>& gradebook,
                      const std::map<std::string, std::string>& accounts);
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
  std::string key_of(const ClassRow& row) const;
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
