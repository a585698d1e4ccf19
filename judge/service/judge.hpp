#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "judge/base/interrupt.hpp"
#include "judge/base/parallel.hpp"
#include "judge/problem/course.hpp"
#include "judge/service/settings.hpp"
#include "judge/store/database.hpp"
#include "judge/testset/workshop.hpp"

namespace judge {

/// One installation, with its parts started as they are needed. Thread-safe but for database().
class Judge {
 public:
  explicit Judge(Settings settings);

  const Settings& settings() const { return settings_; }
  const Course& course() const { return course_; }
  const Languages& languages();
  Toolchain& toolchain();

  /// The connection of the thread that made this.
  Database& database();
  /// A connection for another thread.
  std::unique_ptr<Database> connect() const;

  /// With its time limit derived, if it is a package that states none. The first time, that takes
  /// as long as its solutions do.
  Problem timed(Problem problem, const Progress& progress = no_progress);
  /// Makes it timed(). Throws BadInput if a submission could read the problem's files.
  std::unique_ptr<Workshop> open(Problem problem, const Progress& progress = no_progress);

  /// See Toolchain::take_wishes().
  Words take_wishes();

 private:
  struct Engine {
    Engine(const Settings& settings, const Languages& described);

    Cache cache;
    Languages languages;
    sandbox::Slots slots;
    OnInterrupt kill_programs;
    Toolchain toolchain;
  };

  const Settings settings_;
  const Course course_;
  std::recursive_mutex mutex_;
  std::optional<Languages> languages_;
  std::optional<Engine> engine_;
  std::unique_ptr<Database> database_;
};

}  // namespace judge
