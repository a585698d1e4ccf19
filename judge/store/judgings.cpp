#include "judge/store/judgings.hpp"

#include "judge/store/query.hpp"
#include "judge/store/test_versions.hpp"

namespace judge {
namespace {

constexpr std::pair<const char*, Excerpt Evidence::*> excerpt_kinds[] = {
    {"input", &Evidence::input},
    {"expected", &Evidence::expected},
    {"actual", &Evidence::actual},
    {"errors", &Evidence::errors}};

void add_tests(Database& database, Id judging, const std::vector<TestResult>& tests) {
  Query add(database, "INSERT INTO test_results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
  int position = 0;
  for (const TestResult& test : tests) {
    add.insert(judging, position, test.name, test.is_sample, test.verdict, test.time, test.memory,
               test.attempts, test.reason,
               test.evidence ? std::optional(test.evidence->message) : std::nullopt);
    if (test.evidence) add_excerpts(database, judging, position, *test.evidence);
    ++position;
  }
}

}  // namespace

void add_excerpts(Database& database, Id judging, int position, const Evidence& evidence) {
  Query add(database, "INSERT INTO excerpts VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
  for (const auto& [kind, member] : excerpt_kinds) {
    const Excerpt& excerpt = evidence.*member;
    add.insert(judging, position, kind, Blob{excerpt.bytes}, excerpt.first_line, excerpt.mark,
               excerpt.cut_before, excerpt.cut_after);
  }
}

Evidence load_evidence(Database& database, Id judging, int position, std::string message) {
  Evidence evidence{.message = std::move(message)};
  Query query(database,
              "SELECT content, first_line, mark, cut_before, cut_after FROM excerpts "
              "WHERE judging_id = ? AND position = ? AND kind = ?");
  for (const auto& [kind, member] : excerpt_kinds) {
    Excerpt& excerpt = evidence.*member;
    query.with(judging, position, kind)
        .next(excerpt.bytes, excerpt.first_line, excerpt.mark, excerpt.cut_before,
              excerpt.cut_after);
  }
  return evidence;
}

Id store_judging(Database& database, Id submission, const Result& result) {
  Id id = 0;
  database.write([&] {
    id = Query(database,
               "INSERT INTO judgings (submission_id, judged_at, verdict, score, time_us, "
               "memory_bytes, test_count, test_set, toolchain, fault, fault_detail, "
               "compiler_output, graded_by) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
             .insert(submission, now(), result.verdict, result.score, result.time, result.memory,
                     result.test_count, result.test_set, result.toolchain, result.fault,
                     result.fault_detail, result.compiler_output, result.graded_by);
    add_tests(database, id, result.tests);
    note_test_version(database, submission, result.test_set);
  });
  return id;
}

void make_current(Database& database, Id submission, Id judging) {
  Query(database, "UPDATE submissions SET judging_id = ? WHERE id = ?")
      .execute(judging, submission);
}

Id add_judging(Database& database, Id submission, const Result& result) {
  Id id = 0;
  database.write([&] {
    id = store_judging(database, submission, result);
    make_current(database, submission, id);
  });
  return id;
}

std::vector<Judging> judgings_of(Database& database, Id submission) {
  Query query(database,
              "SELECT id, judged_at, verdict, score, time_us, memory_bytes, test_count, test_set, "
              "toolchain, fault, fault_detail, compiler_output, graded_by FROM judgings "
              "WHERE submission_id = ? AND NOT EXISTS "
              "(SELECT 1 FROM rejudge_items WHERE new_id = id AND NOT applied) ORDER BY id");
  query.with(submission);
  std::vector<Judging> judgings;
  Judging judging;
  Result& result = judging.result;
  while (query.next(judging.id, judging.judged_at, result.verdict, result.score, result.time,
                    result.memory, result.test_count, result.test_set, result.toolchain,
                    result.fault, result.fault_detail, result.compiler_output, result.graded_by)) {
    judgings.push_back(judging);
  }
  return judgings;
}

void load_tests(Database& database, Judging& judging) {
  Query query(database,
              "SELECT name, is_sample, verdict, time_us, memory_bytes, attempts, reason, evidence "
              "FROM test_results WHERE judging_id = ? ORDER BY position");
  query.with(judging.id);
  std::vector<TestResult>& tests = judging.result.tests;
  TestResult test;
  std::optional<std::string> message;
  while (query.next(test.name, test.is_sample, test.verdict, test.time, test.memory, test.attempts,
                    test.reason, message)) {
    test.evidence.reset();
    if (message)
      test.evidence = load_evidence(database, judging.id, static_cast<int>(tests.size()), *message);
    tests.push_back(test);
  }
}

}  // namespace judge
