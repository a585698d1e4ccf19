#pragma once

#include <memory>
#include <optional>

#include "judge/grading/trial.hpp"
#include "tests/containment/canaries.hpp"
#include "tests/containment/census.hpp"
#include "tests/containment/programs.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/mode.hpp"

namespace judge::testing {

inline constexpr ProblemLimits roomy_limits = {std::chrono::seconds(5), mib(32), mib(1)};
inline constexpr ProblemLimits brief_limits = {std::chrono::milliseconds(100), mib(32), mib(1)};

/// One slot in one mode, with canaries around it, and a test whose answer is `ok`.
class Arena : public ::testing::TestWithParam<Mode> {
 protected:
  void SetUp() override;
  void TearDown() override;

  /// Compiles the fixtures that the test will use, and enters the mode.
  void enter(const Words& fixtures = {});

  Installation& here() { return mode_->installation(); }
  sandbox::Slots& slots() { return here().judge().toolchain().slots(); }
  /// A file in the cache, as a hidden test is.
  File hidden_file(const std::string& text);

  Trial attempt(const Program& program, const ProblemLimits& limits = roomy_limits);
  /// What must hold after every case: nothing is left or harmed, and the slot is as good as new.
  void expect_no_trace();

  Programs programs_;
  std::optional<InMode> mode_;
  std::optional<Canaries> canaries_;
  TestCase test_;
  Bytes usual_memory_;

 private:
  std::unique_ptr<Workshop> workshop_;
  Census usual_census_;
  int usual_leases_ = 0;
};

}  // namespace judge::testing

#define IN_EVERY_MODE(suite)                                               \
  INSTANTIATE_TEST_SUITE_P(Modes, suite, ::testing::ValuesIn(all_modes()), \
                           ::testing::PrintToStringParamName())
