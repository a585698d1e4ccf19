#include "judge/service/catalog.hpp"

#include <utility>

#include "judge/problem/spec.hpp"

namespace judge {

const Offer::Entry* Offer::find(const std::string& name) const {
  const std::string wanted = lower_case(name);
  for (const Entry& entry : entries) {
    if (lower_case(entry.problem.slug) == wanted) return &entry;
  }
  for (const Entry& entry : entries) {
    if (has(entry.problem.aliases, name)) return &entry;
  }
  return nullptr;
}

const Offer::Entry* Offer::find(const std::string& slug, bool in_course) const {
  for (const Entry& entry : entries) {
    if (entry.problem.slug == slug && entry.in_course == in_course) return &entry;
  }
  return nullptr;
}

Catalog::Catalog(const Course& course, const std::vector<fs::path>& own_folders)
    : courses_{course} {
  for (const fs::path& folder : own_folders) {
    if (!fs::is_directory(folder) || courses_.emplace_back(folder).chapters().empty()) {
      throw BadInput(folder.string() + " must be a folder that holds a folder for each problem");
    }
  }
  stamp_ = stamp();
  offer_ = std::make_shared<Offer>(read());
}

std::string Catalog::stamp() const {
  std::string stamps;
  for (const Course& course : courses_) {
    stamps += stamp_of(course.folder() / "course.yaml");
    std::error_code unreadable;
    for (const fs::path& folder : fs::directory_iterator(course.folder(), unreadable)) {
      stamps += stamp_of(folder);
      for (const char* part : {spec_name, "samples", "problem.xml", "config.yaml",
                               "testdata/config.yaml", "data/sample", ".timelimit"}) {
        stamps += stamp_of(folder / part);
      }
    }
  }
  return stamps;
}

Offer Catalog::read() const {
  Offer offer;
  for (const Course& course : courses_) {
    for (Chapter& chapter : course.chapters()) {
      Offer::Section& section = offer.sections.emplace_back(Offer::Section{&course});
      for (Problem& problem : std::exchange(chapter.problems, {})) {
        if (const Offer::Entry* other = offer.find(problem.slug)) {
          throw BadInput(problem.folder().string() + " has the name of " +
                         other->problem.folder().string() + "; rename one of them");
        }
        section.entries.push_back(offer.entries.size());
        offer.entries.push_back({std::move(problem), &course == &courses_.front()});
      }
      section.chapter = std::move(chapter);
    }
  }
  return offer;
}

std::shared_ptr<const Offer> Catalog::offer() {
  const std::lock_guard lock(mutex_);
  const auto time = std::chrono::steady_clock::now();
  if (time - checked_at_ < std::chrono::seconds(1)) return offer_;
  checked_at_ = time;
  if (const std::string old = std::exchange(stamp_, stamp()); old == stamp_) return offer_;
  try {
    offer_ = std::make_shared<Offer>(read());
    fault_.clear();
  } catch (const std::exception& error) {
    fault_ = error.what();
  }
  return offer_;
}

std::string Catalog::fault() {
  offer();
  const std::lock_guard lock(mutex_);
  return fault_;
}

Problem Catalog::problem_of(const Submission& submission) {
  const std::shared_ptr<const Offer> current = offer();
  const bool in_course = submission.problem_path.empty();
  const Offer::Entry* entry = current->find(submission.problem, in_course);
  if (entry == nullptr) {
    return read_problem(in_course ? courses_.front().folder() / submission.problem
                                  : fs::path(submission.problem_path));
  }
  try {
    return read_problem(entry->problem.spec);
  } catch (const BadInput&) {
    return entry->problem;  // An edit is half done.
  }
}

}  // namespace judge
