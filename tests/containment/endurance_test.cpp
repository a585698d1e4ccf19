// Too long for every build: scripts/checks/soak and scripts/checks/load run these.
#include <format>
#include <print>
#include <thread>

#include "judge/grading/grade.hpp"
#include "judge/problem/spec.hpp"
#include "tests/containment/arena.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {
namespace {

class Soak : public Arena {};

// 100,000 runs over the eight modes, of which one in fifty ends badly.
TEST_P(Soak, DISABLED_LeavesEverythingFlat) {
  constexpr int runs = 12500;
  const std::vector<std::pair<std::string, Verdict>> odd_ones = {
      {"null_pointer", Verdict::runtime_error},
      {"kills_itself", Verdict::runtime_error},
      {"huge_new", Verdict::memory_limit},
      {"leaves_things", Verdict::accepted},
      {"output_past_the_cap", Verdict::output_limit},
      {"uses_local_files", Verdict::accepted},
      {"threads_and_clocks", Verdict::accepted},
      {"heap_grows", Verdict::memory_limit}};
  const std::pair<std::string, Verdict> usual = {"untidy_output", Verdict::accepted};
  Words fixtures = {usual.first};
  for (const auto& odd : odd_ones) fixtures.push_back(odd.first);
  enter(fixtures);
  const std::vector<pid_t> processes = descendants_of(::getpid());
  Bytes warm;
  for (int run = 1; run <= runs; ++run) {
    const auto& [fixture, verdict] = run % 50 != 0 ? usual : odd_ones[run / 50 % odd_ones.size()];
    ASSERT_EQ(attempt(programs_[fixture]).verdict, verdict) << fixture << " in run " << run;
    if (run == 500) warm = resident_in_all();
  }
  const Bytes after = resident_in_all();
  expect_no_trace();
  EXPECT_EQ(descendants_of(::getpid()), processes) << "the slot was replaced";
  EXPECT_LE(after, warm + kib(256));
  std::cout << runs << " runs: " << take_census() << " and " << mode_->leases()
            << " leases, as before; memory from " << warm.in_kib() << " to " << after.in_kib()
            << " KiB\n";
}

IN_EVERY_MODE(Soak);

struct Kind {
  const char* body;
  Verdict verdict;
};

// Against a limit of 100 ms and 32 MiB.
constexpr Kind mixed_kinds[] = {
    {R"(printf("%ld", a + b);)", Verdict::accepted},
    {R"(while (a == 0 && clock() < 85000) {} printf("%ld", a + b);)", Verdict::accepted},
    {R"(if (a == 0) usleep(300000); printf("%ld", a + b);)", Verdict::accepted},
    {R"(printf("%ld", a - b);)", Verdict::wrong_answer},
    {"while (clock() < 5000000) {}", Verdict::time_limit},
    {"sleep(30);", Verdict::time_limit},
    {"for (int i = 0; i < 65536; ++i) *(volatile char*)malloc(4096) = 1;", Verdict::memory_limit},
    {R"(for (int i = 0; i < 9999; ++i) printf("%1000d", i);)", Verdict::output_limit},
    {"abort();", Verdict::runtime_error},
    {"undeclared;", Verdict::compile_error}};

TEST(Load, DISABLED_ChangesNoVerdict) {
  constexpr int submissions = 200;
  Installation here;
  here.settings.cache = here.files.path() / "cache";
  const auto workshop = here.judge().open(read_problem(
      write_sum_problem(here.files, {{"limits", "{time: 100ms, memory: 32MiB, output: 1MiB}"},
                                     {"tests", "[{name: zero, input: 0 0}]"}})));
  const auto grade_all = [&](const std::string& label, int count) {
    std::atomic<int> repeats = 0;
    parallel_for(count, 8, [&](std::size_t index) {
      const Kind& kind = mixed_kinds[index % std::size(mixed_kinds)];
      // No two are the same, so each is compiled.
      const std::string heading =
          std::format("#include <time.h>\n#include <unistd.h>\n// {} {}", label, index);
      const Result result = grade(here.source(sum_program(kind.body, heading)), *workshop, "");
      EXPECT_EQ(result.verdict, kind.verdict) << label << ": " << kind.body << result.fault;
      for (const TestResult& test : result.tests) repeats += test.attempts - 1;
    });
    std::print("{}: {} submissions, {} runs repeated\n", label, count, repeats.load());
  };
  grade_all("idle", std::size(mixed_kinds));
  std::list<Child> rivals;
  for (unsigned i = 0; i < 4 * std::thread::hardware_concurrency(); ++i) {
    rivals.emplace_back(Launch{{"bash", "-c", "while ((SECONDS < 600)); do :; done"}});
  }
  grade_all("loaded", submissions);
}

}  // namespace
}  // namespace judge::testing
