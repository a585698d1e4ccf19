// The command itself, on hosts that refuse what the sandbox would like.
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <future>
#include <nlohmann/json.hpp>

#include "tests/containment/census.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/mode.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {
namespace {

using sandbox::Isolation;

struct Refusal {
  unsigned call;
  unsigned error;
  unsigned flags = 0;  ///< If any, only when the first argument has one of them.
};

constexpr Refusal no_namespaces{SYS_clone, EPERM, CLONE_NEWUSER};  // As in Docker.
constexpr Refusal no_mounts{SYS_mount, EACCES};                    // As on Ubuntu 24.04.
constexpr Refusal no_landlock{SYS_landlock_create_ruleset, EOPNOTSUPP};

/// Binds this thread and what it starts. Returns the listener, if `flags` ask for one.
File refuse(const Refusal& refusal, unsigned flags = 0) {
  sock_filter code[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, refusal.call, 0, 3),
                        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
                        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, refusal.flags, 0, refusal.flags != 0),
                        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | refusal.error),
                        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
  const sock_fprog program{std::size(code), code};
  ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  const long result =
      sandbox::check(::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program), "filter");
  return flags != 0 ? File(static_cast<int>(result)) : File();
}

class Hosts : public ::testing::TestWithParam<Mode> {
 protected:
  void SetUp() override {
    if (const std::string why = obstacle_to(GetParam()); !why.empty()) GTEST_SKIP() << why;
    mode_.emplace(GetParam());
    here().settings.isolation = Isolation::best;
    write_sum_problem(here().files);
  }

  Installation& here() { return mode_->installation(); }

  Ended run(const Words& arguments, const std::vector<Refusal>& refusals) {
    return std::async(std::launch::async,
                      [&] {
                        for (const Refusal& refusal : refusals) refuse(refusal);
                        return here().run(arguments);
                      })
        .get();
  }

  /// Each of the doctor's findings, by name.
  nlohmann::json findings(const std::vector<Refusal>& refusals) {
    const auto report = nlohmann::json::parse(run({"doctor", "--json"}, refusals).output);
    nlohmann::json named = {{"can_grade", report.at("can_grade")}};
    for (const auto& check : report.at("checks"))
      named[check.at("name").get<std::string>()] = check;
    return named;
  }

  // Right only if it cannot open the reference solution.
  Words grade_a_snoop() {
    const std::string reference = here().files.path() / "sum/reference.cpp";
    here().files.write("snoop.cpp", sum_program("if (!fopen(\"" + reference +
                                                R"(", "r")) printf("%ld", a + b);)"));
    return {"grade", "./sum", "snoop.cpp"};
  }

  void leave_out_slow_languages() {
    here().files.write(here().settings.data / "languages.yaml",
                       "java: {name: Java, extensions: [.java], compile: 'absent {sources}'}\n");
  }

  std::optional<InMode> mode_;
};

TEST_P(Hosts, LandlockStandsInWhereNamespacesAreRefused) {
  leave_out_slow_languages();
  for (const Refusal& refusal : {no_namespaces, no_mounts}) {
    const Ended graded = run(grade_a_snoop(), {refusal});
    EXPECT_EQ(graded.status, 0) << graded.output << graded.errors;
    const nlohmann::json found = findings({refusal});
    EXPECT_EQ(found.at("can_grade"), true);
    EXPECT_EQ(found.at("Landlock").at("ok"), true);
    EXPECT_EQ(found.at("separate user").at("ok"), GetParam().as_root);
    EXPECT_EQ(found.at("namespaces").at("ok"), false);
    EXPECT_THAT(found.at("namespaces").at("fix").get<std::string>(), HasSubstr("sysctl"));
  }
  EXPECT_EQ(mode_->leases(), 0);
}

TEST_P(Hosts, WithNeitherNothingIsGradedAndTheFixIsNamed) {
  const Ended graded = run(grade_a_snoop(), {no_namespaces, no_landlock});
  EXPECT_EQ(graded.status, 3);
  EXPECT_THAT(graded.output + graded.errors,
              AllOf(HasSubstr("cannot be confined"), HasSubstr("sysctl"), HasSubstr("landlock")));
  EXPECT_EQ(run({"run", "snoop.cpp"}, {no_namespaces, no_landlock}).status, 3);
  const nlohmann::json found = findings({no_namespaces, no_landlock});
  EXPECT_EQ(found.at("can_grade"), false);
  EXPECT_THAT(found.at("sandbox").at("fix").get<std::string>(), HasSubstr("sysctl"));
  EXPECT_EQ(mode_->leases(), 0);
}

TEST_P(Hosts, AModeThatWasAskedForIsNotSwappedForAnother) {
  here().settings.isolation = Isolation::namespaces;
  EXPECT_EQ(run(grade_a_snoop(), {no_namespaces}).status, 3);
  EXPECT_THAT(findings({no_namespaces}).at("sandbox").at("fix").get<std::string>(),
              HasSubstr("JUDGE_SANDBOX"));
}

// WSL2 and some container engines hold the one listener that a process may have.
TEST_P(Hosts, AHostWithASeccompListenerOfItsOwnStillGrades) {
  leave_out_slow_languages();
  std::async(std::launch::async, [&] {
    const File listener = refuse({SYS_acct, EPERM}, SECCOMP_FILTER_FLAG_NEW_LISTENER);
    const Ended graded = run(grade_a_snoop(), {});
    EXPECT_EQ(graded.status, 0) << graded.output << graded.errors;
    EXPECT_EQ(findings({}).at("refused allocations").at("ok"), false);
  }).get();
}

TEST_P(Hosts, NothingOutlivesAJudgeThatIsKilled) {
  here().settings.isolation = Isolation::landlock;
  here().files.write("sleeps.cpp", "#include <unistd.h>\nint main() { sleep(30); }");
  Child judge(here().launch({"run", "sleeps.cpp", "--time", "60s"}));
  std::vector<pid_t> family;
  ASSERT_TRUE(eventually([&] {
    family = descendants_of(judge.id());
    return std::ranges::any_of(family, runs_a_submission);
  }));
  judge.signal(SIGKILL);
  for (const pid_t process : family)
    EXPECT_TRUE(eventually([&] { return state_of(process) == 'Z'; }));
  EXPECT_EQ(mode_->leases(), 0);
}

INSTANTIATE_TEST_SUITE_P(Modes, Hosts,
                         ::testing::Values(Mode{true, Isolation::landlock, true},
                                           Mode{false, Isolation::landlock, false}),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace judge::testing
