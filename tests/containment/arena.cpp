#include "tests/containment/arena.hpp"

#include <algorithm>

#include "judge/problem/spec.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {

void Arena::SetUp() {
  if (const std::string why = obstacle_to(GetParam()); !why.empty()) GTEST_SKIP() << why;
}

void Arena::TearDown() {
  if (!mode_) return;
  slots().shut_down();
  EXPECT_EQ(mode_->leases(), 0);
}

void Arena::enter(const Words& fixtures) {
  for (const std::string& name : fixtures + Words{"clean_slate"}) programs_[name];
  const Mode& mode = GetParam();
  mode_.emplace(mode);
  canaries_.emplace(here());
  const sandbox::Protections found = slots().protections();
  EXPECT_EQ(found.isolation, mode.isolation);
  EXPECT_EQ(found.cgroup_version != 0, mode.has_cgroup) << found.setbacks;
  EXPECT_EQ(found.separate_user, mode.as_root) << found.setbacks;

  workshop_ = here().judge().open(read_problem(write_sum_problem(here().files)));
  test_ = {hidden_file(canaries_->description()), hidden_file("ok\n")};
  usual_memory_ = attempt(programs_["clean_slate"]).outcome.memory;
  // The supervisor closes a run's files just after it replies, and then sleeps.
  EXPECT_TRUE(eventually([] {
    const std::vector<pid_t> family = descendants_of(::getpid());
    return std::ranges::all_of(family, [](pid_t id) { return state_of(id) == 'S'; });
  }));
  usual_census_ = take_census();
  usual_leases_ = mode_->leases();
}

File Arena::hidden_file(const std::string& text) {
  const Cache& cache = here().judge().toolchain().cache();
  cache.put_file(Shelf::tests, hash_of({text}), File::in_memory(text));
  return cache.find_file(Shelf::tests, hash_of({text}));
}

Trial Arena::attempt(const Program& program, const ProblemLimits& limits) {
  return try_program(program, test_, *workshop_, limits, "in the arena");
}

void Arena::expect_no_trace() {
  EXPECT_THAT(canaries_->harm(), ::testing::IsEmpty());
  EXPECT_THAT(test_.input.read(0, kib(8)), ::testing::StartsWith(canaries_->description()));
  {
    const Trial next = attempt(programs_["clean_slate"], brief_limits);
    EXPECT_EQ(next.verdict, Verdict::accepted) << next.outcome.output.read_all();
    EXPECT_LE(next.outcome.memory, usual_memory_ + mib(1));
  }
  EXPECT_TRUE(eventually([&] { return take_census() == usual_census_; }))
      << take_census() << ", from " << usual_census_;
  EXPECT_EQ(mode_->leases(), usual_leases_);
}

}  // namespace judge::testing
