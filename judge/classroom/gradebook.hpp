// The teacher's own grade file from Canvas or Moodle, read and filled in.
#pragma once

#include "judge/base/csv.hpp"
#include "judge/classroom/results.hpp"

namespace judge {

/// The ids that a student in a download may have elsewhere: `2023001` of `2023001_张三`.
Words ids_within(Platform platform, const std::string& id);

class Gradebook {
 public:
  /// Grades go to a column for each problem if there are such, or else the total goes to one:
  /// `column`, unless that is empty. Throws BadInput, which calls the file `name`, if it is no
  /// gradebook or leaves the column in doubt.
  Gradebook(std::string bytes, std::string name, const ProblemNames& names,
            const std::string& column);

  struct Person {
    CsvRow row;
    std::string name;
    Words roster_ids;  ///< Those that outlast the assignment; the school's own first.
  };
  /// By id alone. Null unless exactly one row has it.
  const Person* find(Platform platform, const std::string& id) const;

  /// Throws BadInput if it has none of the students, and so is for something else.
  void require_overlap(const ClassResults& results) const;

  struct Filled {
    std::string bytes;
    std::size_t grades = 0;
    Words columns;
    Words not_in_gradebook;
    Words not_in_download;
    Words remarks;  ///< What was left alone, or replaced.

    /// All of that, as lines for people.
    Words summary() const;
  };
  Filled fill(const ClassResults& results) const;

 private:
  struct Target {
    std::size_t column = 0;
    std::optional<std::size_t> problem;  // Nothing for the total.
  };

  std::optional<std::size_t> column_titled(const Words& titles) const;
  void read_people(const std::vector<CsvRow>& rows);
  void choose_targets(const ProblemNames& names, const std::string& column);
  std::string maximum_for(const Person& person, std::size_t column) const;
  void fill_row(const Person& person, const ClassRow& row, std::vector<CsvEdit>& edits,
                Words& remarks) const;

  std::string bytes_;
  std::string name_;
  char delimiter_ = ',';
  CsvRow header_;
  CsvRow maxima_;              // Canvas's "Points Possible".
  bool is_worksheet_ = false;  // Moodle's, for one assignment.
  std::vector<Person> people_;
  std::map<std::string, std::set<std::size_t>> by_system_id_;
  std::map<std::string, std::set<std::size_t>> by_roster_id_;
  std::vector<Target> targets_;
};

}  // namespace judge
