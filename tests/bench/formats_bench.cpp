// An interactive round trip, a folder of very many tests, and one very large test, each beside its
// target. docs/formats.md has the method. Usage: bench-formats [trips|many|large]...
#include <format>
#include <print>

#include "judge/grading/grade.hpp"
#include "judge/problem/spec.hpp"
#include "tests/bench/baseline.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/installation.hpp"

namespace judge::testing {
namespace {

constexpr const char* stream_adder =
    "#include <iostream>\nint main() { long a, b; std::cin >> a >> b; std::cout << a + b; }\n";

constexpr const char* counting_host = R"(#include <stdio.h>
int main(int, char** argv) {
  long left, heard;
  if (fscanf(fopen(argv[1], "r"), "%ld", &left) != 1) return 1;
  for (; left >= 0; --left) {
    printf("%ld\n", left);
    fflush(stdout);
    if (scanf("%ld", &heard) != 1 || heard != left) return 43;
  }
  return 42;
})";

constexpr const char* echoing_guest = R"(#include <stdio.h>
int main() {
  for (long heard = 1; heard != 0 && scanf("%ld", &heard) == 1; fflush(stdout)) printf("%ld\n", heard);
})";

constexpr const char* block_copier = R"(#include <stdio.h>
int main() {
  static char block[1 << 16];
  while (const size_t size = fread(block, 1, sizeof block, stdin)) fwrite(block, 1, size, stdout);
})";

void insist(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error(what + " failed");
}

class FormatsBench {
 public:
  void round_trips() {
    constexpr int trips = 20'000;
    const fs::path host = plainly_compiled("host", counting_host);
    const fs::path guest = plainly_compiled("guest", echoing_guest);
    here_.files.write("talk/problem.yaml", "validation: custom interactive");
    here_.files.write("talk/.timelimit", "10");
    here_.files.write("talk/output_validator/host.cpp", counting_host);
    const fs::path input = here_.files.write("talk/data/secret/1.in", std::to_string(trips));
    const auto workshop = here_.judge().open(read_problem(here_.files.path() / "talk"));
    const TestSet tests = build_tests(*workshop, "");
    const Build build = workshop->compile(here_.source(echoing_guest));
    const auto ours = [&] { insist(grade(build, tests, *workshop).score == 100, "grading"); };
    const std::string fifo = here_.files.path() / "fifo";
    insist(run_process({{"mkfifo", fifo}}).status == 0, "mkfifo");
    const std::string line = std::format("{0} < {1} | {2} {3} > {1}", guest.string(), fifo,
                                         host.string(), input.string());
    const auto bare = [&] { insist(run_process({{"sh", "-c", line}}).status == 42, line); };
    ours();
    by_turns(
        "A round trip", 15, [&] { return time_of(ours) / trips; },
        [&] { return time_of(bare) / trips; }, 2);
  }

  void many_tests() {
    constexpr int count = 10'000;
    for (int number = 1; number <= count; ++number) {
      here_.files.write(std::format("many/{}.in", number), std::format("{} 1\n", number));
      here_.files.write(std::format("many/{}.out", number), std::format("{}\n", number + 1));
    }
    const fs::path program = plainly_compiled("adder", stream_adder);
    here_.judge().toolchain().prepare_for(here_.source(stream_adder));
    const File input = File::open(here_.files.path() / "many/1.in");
    const auto ours = [&] { return time_of([&] { graded("many", "adder.cpp"); }) / count; };
    const auto bare = [&] {
      constexpr int launches = 2000;
      return time_of([&] {
               for (int i = 0; i < launches; ++i)
                 insist(launch_bare({program}, input.reopened(), File::in_memory()), "a launch");
             }) /
             launches;
    };
    std::print("One of 10,000 tests, the first time: {:.0f} µs\n", ours() * 1000);
    by_turns("One of 10,000 tests", 3, ours, bare, 1);
  }

  void large_test() {
    // Its own, since the shared one need not keep so much.
    here_.settings.cache = here_.files.path() / "cache";
    const File file = File::open(here_.files.write("large/1.in", ""), O_WRONLY);
    std::string block;
    while (block.size() < 1'000'000) block += "123456789\n";
    for (int megabytes = 0; megabytes < 500; ++megabytes) file.write(block);
    fs::create_hard_link(here_.files.path() / "large/1.in", here_.files.path() / "large/1.out");
    here_.files.write("large/.timelimit", "10");
    here_.files.write("copier.cpp", block_copier);
    for (const char* occasion : {"the first time", "again"}) {
      Ended ended;
      const Milliseconds time = time_of([&] { ended = graded("large", "copier.cpp"); });
      const double megabytes = static_cast<double>(ended.peak_memory.count) / 1e6;
      std::print("500 MB in and out, {}: {:.1f} s, {:.0f} MB at the peak (target: under 50) {}\n",
                 occasion, time / 1000, megabytes, megabytes < 50 ? "met" : "MISSED");
    }
  }

 private:
  fs::path plainly_compiled(const std::string& name, const std::string& text) const {
    fs::path program = here_.files.path() / name;
    insist(compile_plainly(here_.files.write(name + ".cpp", text), program), "compiling");
    return program;
  }

  Ended graded(const std::string& folder, const std::string& file) const {
    Ended ended = here_.run({"grade", "./" + folder, file, "--slots", "1"});
    insist(ended.status == 0, ended.output + ended.errors);
    return ended;
  }

  static void by_turns(const char* label, int rounds, const std::function<Milliseconds()>& ours,
                       const std::function<Milliseconds()>& bare, double target) {
    std::vector<double> our_times;
    std::vector<double> bare_times;
    for (int round = 0; round < rounds; ++round) {
      our_times.push_back(ours());
      bare_times.push_back(bare());
    }
    const double ratio = median(our_times) / median(bare_times);
    std::print("{}: {:.1f} µs, bare {:.1f} µs, ratio {:.2f} (target: {}) {}\n", label,
               median(our_times) * 1000, median(bare_times) * 1000, ratio, target,
               ratio <= target ? "met" : "MISSED");
  }

  Installation here_;
};

}  // namespace
}  // namespace judge::testing

int main(int argc, char** argv) {
  using judge::testing::FormatsBench;
  const judge::Words parts(argv + 1, argv + argc);
  const auto wants = [&](const char* part) { return parts.empty() || judge::has(parts, part); };
  if (wants("trips")) FormatsBench().round_trips();
  if (wants("many")) FormatsBench().many_tests();
  if (wants("large")) FormatsBench().large_test();
}
