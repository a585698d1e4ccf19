#include "judge/store/jobs.hpp"

#include "judge/store/query.hpp"

namespace judge {
namespace {

std::vector<Job> select_jobs(Database& database, const std::string& rest, const auto&... values) {
  Query query(database,
              "SELECT id, kind, submission_id, student_id, rejudge_id, all_tests, attempt, "
              "failures, worker FROM jobs WHERE " +
                  rest);
  query.with(values...);
  std::vector<Job> jobs;
  Job job;
  for (int kind = 0; query.next(job.id, kind, job.submission, job.student, job.rejudge,
                                job.all_tests, job.attempt, job.failures, job.worker);) {
    job.kind = static_cast<JobKind>(kind);
    jobs.push_back(job);
  }
  return jobs;
}

std::optional<Job> first_job(const std::vector<Job>& jobs) {
  return jobs.empty() ? std::nullopt : std::optional(jobs.front());
}

}  // namespace

// A job joins the round that is being served, or else the one after its student's last.
void add_job(Database& database, const Job& job) {
  Query(database,
        "INSERT INTO jobs (kind, submission_id, student_id, rejudge_id, all_tests, turn) "
        "SELECT ?1, id, student_id, ?3, ?4, max("
        "ifnull((SELECT min(turn) FROM jobs WHERE worker IS NULL AND kind = ?1), 0), "
        "ifnull((SELECT max(turn) + 1 FROM jobs WHERE student_id = s.student_id AND kind = ?1), 0)"
        ") FROM submissions s WHERE id = ?2")
      .insert(static_cast<int>(job.kind), job.submission, job.rejudge, job.all_tests);
}

std::optional<Job> next_job(Database& database, Eligible eligible) {
  const std::string newcomers =
      " AND kind = 0 AND student_id NOT IN "
      "(SELECT student_id FROM jobs WHERE worker > '' AND kind = 0)";
  return first_job(select_jobs(database, "worker IS NULL" +
                                             (eligible == Eligible::any ? "" : newcomers) +
                                             " ORDER BY kind, turn, id LIMIT 1"));
}

std::vector<Job> next_jobs(Database& database, const Ability& ability, int most) {
  // No name has a slash in it.
  const auto list = [](const Words& names) { return "/" + join(names, "/") + "/"; };
  return select_jobs(database,
                     "worker IS NULL AND (SELECT instr(?, '/' || language || '/') AND NOT "
                     "instr(?, '/' || problem || '/') FROM submissions WHERE id = submission_id) "
                     "ORDER BY kind, turn, id LIMIT ?",
                     list(ability.languages), list(ability.shunned_problems), most);
}

void start_job(Database& database, Job& job, const std::string& worker) {
  job.worker = worker;
  Query(database, "UPDATE jobs SET worker = ?, attempt = ? WHERE id = ?")
      .execute(worker, ++job.attempt, job.id);
}

bool remove_job(Database& database, const Job& job) {
  return Query(database, "DELETE FROM jobs WHERE id = ? AND attempt = ? AND worker IS NOT NULL")
             .execute(job.id, job.attempt) == 1;
}

bool return_job(Database& database, const Job& job) {
  return Query(database,
               "UPDATE jobs SET worker = NULL, failures = ?, turn = turn + 1 "
               "WHERE id = ? AND attempt = ? AND worker IS NOT NULL")
             .execute(job.failures, job.id, job.attempt) == 1;
}

void remove_jobs_of_rejudge(Database& database, Id rejudge) {
  Query(database, "DELETE FROM jobs WHERE rejudge_id = ?").execute(rejudge);
}

std::vector<Job> running_jobs(Database& database) { return select_jobs(database, "worker > ''"); }

int count_jobs_of_worker(Database& database, const std::string& worker) {
  int count = 0;
  Query(database, "SELECT count(*) FROM jobs WHERE worker = ?").with(worker).next(count);
  return count;
}

std::optional<Job> job_of_submission(Database& database, Id submission) {
  return first_job(
      select_jobs(database, "submission_id = ? AND rejudge_id IS NULL ORDER BY kind", submission));
}

std::array<int, 3> count_jobs(Database& database) {
  std::array<int, 3> counts{};
  Query query(database, "SELECT kind, count(*) FROM jobs GROUP BY kind");
  for (int kind = 0, count = 0; query.next(kind, count);) counts.at(kind) = count;
  return counts;
}

// Counting reads the whole queue, which is needless while the ids lie closer together than that.
bool has_ungraded(Database& database, int count) {
  Id span = 0;
  Query(database, "SELECT (SELECT max(id) FROM jobs) - (SELECT min(id) FROM jobs) + 1").next(span);
  return span >= count && count_jobs(database).front() >= count;
}

int count_ungraded_of_student(Database& database, Id student) {
  int count = 0;
  Query(database, "SELECT count(*) FROM jobs WHERE student_id = ? AND kind = 0")
      .with(student)
      .next(count);
  return count;
}

}  // namespace judge
