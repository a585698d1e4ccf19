// What a test and a whole submission cost in each sandbox mode, beside the baseline and by turns
// with it. Only root can measure every mode.
#include <format>
#include <print>

#include "judge/grading/grade.hpp"
#include "judge/problem/spec.hpp"
#include "tests/bench/baseline.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/mode.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {
namespace {

constexpr int rounds = 5;
constexpr int tests = 100;
constexpr const char* adder =
    "#include <iostream>\nint main() { long a, b; std::cin >> a >> b; std::cout << a + b; }\n";

struct Pairs {
  void add(Milliseconds our_time, Milliseconds baseline) {
    ours.push_back(our_time);
    ratios.push_back(our_time / baseline);
  }

  std::vector<double> ours;
  std::vector<double> ratios;
};

void require_success(bool succeeded) {
  if (!succeeded) throw std::runtime_error("a right program failed");
}

void measure(const Mode& mode) {
  InMode in_mode(mode);
  Installation& here = in_mode.installation();
  Toolchain& toolchain = here.judge().toolchain();
  toolchain.prepare_for(here.source(adder));
  const auto workshop = here.judge().open(read_problem(write_sum_problem(here.files)));
  TestSet many = build_tests(*workshop, "", TestChoice::samples);
  many.tests.resize(tests, many.tests.at(0));
  const File input = File::open(here.files.write("1.in", "1 2\n"));
  const fs::path plain = here.files.path() / "plain";

  Pairs compiling;
  Pairs testing;
  for (int round = 0; round < rounds; ++round) {
    const std::string text = adder + std::format("int round_{};\n", round);
    const fs::path source = here.files.write("adder.cpp", text);
    Build build;
    const Milliseconds ours = time_of([&] { build = toolchain.compile(here.source(text)); });
    compiling.add(ours, time_of([&] { require_success(compile_plainly(source, plain)); }));
    const auto graded = [&] { require_success(grade(build, many, *workshop).score == 100); };
    const auto bare = [&] {
      for (int i = 0; i < tests; ++i) {
        require_success(launch_bare({plain}, input.reopened(), File::in_memory()));
      }
    };
    testing.add(time_of(graded) / tests, time_of(bare) / tests);
  }
  std::print("{:<24}{:>10.2f}{:>12.2f}{:>13.0f}{:>13.2f}\n", mode.name(), median(testing.ours),
             median(testing.ratios), median(compiling.ours), median(compiling.ratios));
}

}  // namespace
}  // namespace judge::testing

int main() {
  using namespace judge::testing;
  std::print("{:<24}{:>10}{:>12}{:>13}{:>13}\n", "Medians", "test, ms", "of a launch",
             "compile, ms", "of plain g++");
  for (const Mode& mode : all_modes()) {
    const std::string obstacle = obstacle_to(mode);
    obstacle.empty() ? measure(mode) : std::print("{:<24}skipped: {}\n", mode.name(), obstacle);
  }
}
