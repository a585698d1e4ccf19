// The queue's table. Within a kind, students take turns, however much each has waiting.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "judge/store/database.hpp"

namespace judge {

/// The most urgent first.
enum class JobKind { grade, explain, rejudge };
inline constexpr std::array<const char*, 3> job_kind_names = {"grade", "explain", "rejudge"};

struct Job {
  Id id = 0;
  JobKind kind = JobKind::grade;
  Id submission = 0;
  Id student = 0;
  std::optional<Id> rejudge;
  bool all_tests = false;
  int attempt = 0;   ///< How often it has been handed out.
  int failures = 0;  ///< How many of those a worker gave up.
  std::optional<std::string> worker;
};

/// Of `job`, only the kind, submission, rejudge and all_tests are read.
void add_job(Database& database, const Job& job);

enum class Eligible {
  any,
  newcomers,  ///< Only new work, of students who have none under way.
};

std::optional<Job> next_job(Database& database, Eligible eligible);

/// Which jobs some workers can do.
struct Ability {
  Words languages;
  Words shunned_problems;
};

/// The first of those, in order.
std::vector<Job> next_jobs(Database& database, const Ability& ability, int most);
/// Gives it to the worker, as its next attempt.
void start_job(Database& database, Job& job, const std::string& worker);

/// Both do nothing, and return false, unless this attempt still holds the job.
bool remove_job(Database& database, const Job& job);
/// It waits again behind the others, with the failures that `job` has.
bool return_job(Database& database, const Job& job);

void remove_jobs_of_rejudge(Database& database, Id rejudge);

std::vector<Job> running_jobs(Database& database);
int count_jobs_of_worker(Database& database, const std::string& worker);
/// Its grading or its explaining, if either is still to come.
std::optional<Job> job_of_submission(Database& database, Id submission);
/// Waiting or running, by kind.
std::array<int, 3> count_jobs(Database& database);
/// Whether so many are waiting or running for their first verdict.
bool has_ungraded(Database& database, int count);
int count_ungraded_of_student(Database& database, Id student);

}  // namespace judge
