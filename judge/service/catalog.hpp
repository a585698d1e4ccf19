#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "judge/problem/course.hpp"
#include "judge/store/submissions.hpp"

namespace judge {

/// The problems on offer, at one moment.
struct Offer {
  struct Entry {
    Problem problem;
    bool in_course = true;  ///< Otherwise it is from one of the teacher's folders.

    /// As a Submission has it.
    std::string stored_path() const { return in_course ? "" : problem.spec.string(); }
  };
  struct Section {
    const Course* course = nullptr;
    Chapter chapter;  ///< Without its problems, which `entries` has.
    std::vector<std::size_t> entries;
  };

  std::vector<Entry> entries;  ///< In teaching order.
  std::vector<Section> sections;

  /// By slug or alias, and never by path. Null if there is none.
  const Entry* find(const std::string& name) const;
  /// The one that a stored submission is for, or null.
  const Entry* find(const std::string& slug, bool in_course) const;
};

/// The course and the teacher's own folders, read again when they are edited. Thread-safe.
class Catalog {
 public:
  /// Throws BadInput if a spec is broken, or two problems have one slug.
  Catalog(const Course& course, const std::vector<fs::path>& own_folders);

  /// While an edit has left a spec broken, this is the last good one, and fault() says why.
  std::shared_ptr<const Offer> offer();
  std::string fault();

  /// Read afresh.
  Problem problem_of(const Submission& submission);

 private:
  std::string stamp() const;
  Offer read() const;

  std::vector<Course> courses_;
  std::mutex mutex_;
  std::shared_ptr<const Offer> offer_;
  std::string stamp_;
  std::string fault_;
  std::chrono::steady_clock::time_point checked_at_;
};

}  // namespace judge
