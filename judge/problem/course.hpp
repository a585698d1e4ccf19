#pragma once

#include <string>
#include <vector>

#include "judge/problem/problem.hpp"

namespace judge {

struct Chapter {
  std::string id;
  Localised title;
  std::vector<Problem> problems;
};

/// A folder of problems, with a course.yaml that puts their chapters in order.
class Course {
 public:
  explicit Course(const fs::path& folder);

  const fs::path& folder() const { return folder_; }
  bool holds(const Problem& problem) const {
    return (problem.package ? problem.spec : problem.folder()).parent_path() == folder_;
  }

  /// Both in teaching order.
  std::vector<Chapter> chapters() const;
  std::vector<Problem> problems() const;

  /// By slug, alias or path. Throws BadInput, with the nearest name, if there is none.
  Problem find(const std::string& name) const;

 private:
  Words slugs() const;

  fs::path folder_;
};

}  // namespace judge
