// The pages with ten thousand and with a million stored submissions, by turns. docs/service.md has
// the method. Usage: bench-history [SUBMISSIONS]
#include <format>
#include <print>

#include "judge/store/sqlite.hpp"
#include "tests/bench/timing.hpp"
#include "tests/serving/served.hpp"

namespace judge::testing {
namespace {

constexpr int learners = 300;
constexpr int rounds = 41;

// A year's work, spread evenly: {0} submissions by {1} learners to {2} problems. A third is
// accepted, and one in a thousand is RE.
constexpr const char* history_sql = R"sql(
PRAGMA foreign_keys = OFF; PRAGMA cache_size = -500000; BEGIN;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {0}),
  made(i, mixed, at) AS (SELECT i, i * 2654435761 % 4294967291,
    (strftime('%s') - 31536000 + i * 31536000 / {0}) * 1000 FROM n)
INSERT INTO submissions (id, student_id, problem, problem_path, language, standard, submitted_at,
    latest_at, current_verdict, judging_id)
  SELECT i, 1 + mixed % {1}, slug, '', 'cpp', 'gnu++17', at, at,
    iif(i % 1000 = 0, 'RE', iif(mixed / 7919 % 3 = 0, 'AC', 'WA')), i
  FROM made CROSS JOIN slugs ON slugs.rowid = 1 + mixed / 1009 % {2};
INSERT INTO judgings (id, submission_id, judged_at, verdict, score, time_us, memory_bytes,
    test_count, test_set, toolchain, fault, fault_detail, compiler_output)
  SELECT id, id, submitted_at, current_verdict, 100 * (current_verdict = 'AC'), 1000, 1500000, 1,
    'set', 'g++', '', '', '' FROM submissions;
INSERT INTO source_files SELECT id, 'main.cpp', 'int main() {{}}' FROM submissions;
UPDATE submissions SET judging_id = id
  WHERE id IN (SELECT max(id) FROM submissions GROUP BY student_id, problem);
COMMIT; PRAGMA wal_checkpoint(TRUNCATE);
)sql";

struct Term {
  explicit Term(std::int64_t submissions) : count(submissions) {
    served.here.settings.problems = source_folder() / "problems";
    SQLite::Database& sql = served.here.judge().database().sql();
    served.start();
    served.here.judge().database().write([&] {
      for (int index = 0; index < learners; ++index)
        learner = served.add(std::format("s{}", index));
    });
    teacher = served.add("teacher", "teacher");
    const std::vector<Problem> problems = served.here.judge().course().problems();
    sql.exec("CREATE TEMP TABLE slugs (slug)");
    for (const Problem& problem : problems)
      sql.exec("INSERT INTO slugs VALUES ('" + problem.slug + "')");
    sql.exec(std::format(history_sql, count, learners, problems.size()));
  }

  // A path that begins with `~` is a learner's.
  Milliseconds time_page(std::string path, int round) {
    path = replace_all(path, "MIDDLE", std::to_string(count / 2));
    path = replace_all(path, "SOMEONE", std::format("s{}", round));
    const bool is_own = path.starts_with('~');
    return time_of([&] {
      const Answer answer = (is_own ? learner : teacher)->get(path.substr(is_own ? 1 : 0));
      if (answer.status != 200) throw std::runtime_error(path + ": " + answer.body);
    });
  }

  Bytes memory() const {
    const auto status = sandbox::read_kernel_file(std::format("/proc/{}/status", served.process()));
    return kib(sandbox::number_after(status.value(), "VmRSS:").value());
  }

  const std::int64_t count;
  Served served;
  std::optional<Person> learner;
  std::optional<Person> teacher;
};

void compare_terms(std::int64_t count) {
  Term small(10000);
  Term large(count);
  std::print("{:<62}{:>8}{:>9}{:>7}\n", "Medians, ms", small.count, large.count, "ratio");
  for (const char* path :
       {"/submissions", "/submissions?before=MIDDLE", "/submissions?student=SOMEONE",
        "/submissions?problem=castle", "/submissions?verdict=RE", "/submissions?verdict=MLE",
        "/submissions?since=7d", "/submissions?since=2099-01-01",
        "/submissions?student=SOMEONE&problem=castle", "/submissions?student=SOMEONE&verdict=RE",
        "/submissions?problem=castle&verdict=AC&since=300d",
        "/submissions?student=SOMEONE&problem=castle&verdict=AC", "/api/v1/submissions",
        "/submissions/MIDDLE", "/grid", "/charts", "~/", "~/submissions"}) {
    std::vector<double> before;
    std::vector<double> after;
    for (int round = 0; round < rounds; ++round) {
      before.push_back(small.time_page(path, round));
      after.push_back(large.time_page(path, round));
    }
    std::print("{:<62}{:>8.2f}{:>9.2f}{:>7.2f}\n", path, median(before), median(after),
               median(after) / median(before));
  }
  std::print("Resident memory afterwards, idle: {}\n", describe(large.memory()));
}

}  // namespace
}  // namespace judge::testing

int main(int argc, char** argv) {
  judge::testing::compare_terms(argc > 1 ? std::stoll(argv[1]) : 1000000);
}
