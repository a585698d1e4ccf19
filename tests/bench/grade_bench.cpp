// Source in to verdict out, beside the baseline and by turns with it. docs/performance.md has the
// method. Usage: bench-grade [--rounds N] [--isolate PATH] [sources|tests|first|memory]...
#include <sys/resource.h>

#include <algorithm>
#include <format>
#include <print>
#include <thread>

#include "judge/grading/grade.hpp"
#include "judge/problem/spec.hpp"
#include "judge/toolchain/includes.hpp"
#include "tests/bench/baseline.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/installation.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {
namespace {

constexpr const char* trivial_program =
    "#include <iostream>\nint main() { long a, b; std::cin >> a >> b; std::cout << a + b; }\n";

void require(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error(what + " failed");
}

Ended run_judge(const Installation& here, const Words& arguments) {
  Ended ended = here.run(arguments);
  require(ended.status == 0, "judge " + join(arguments, " ") + "\n" + ended.output + ended.errors);
  return ended;
}

std::string with_all_headers(const std::string& text) {
  const LeadingIncludes includes(text);
  return "#include <bits/stdc++.h>\n" + includes.without(includes.headers());
}

/// A box of the isolate sandbox, without cgroups.
class IsolateBox {
 public:
  explicit IsolateBox(std::string isolate) : isolate_(std::move(isolate)) {
    const Ended made = run_process({{isolate_, "--init"}});
    require(made.status == 0, "isolate --init: " + made.errors);
    folder_ = fs::path(trim(made.output)) / "box";
  }
  ~IsolateBox() { run_process({{isolate_, "--cleanup"}}); }

  /// Compiles outside the box, which favours it, and gives the command that runs the program.
  Words load(const fs::path& source) const {
    fs::remove(folder_ / "program");
    require(compile_plainly(source, folder_ / "program"), "compiling");
    return {isolate_, "--run", "--silent", "--time=2", "--mem=1048576", "--", "./program"};
  }

 private:
  std::string isolate_;
  fs::path folder_;
};

class GradeBench {
 public:
  GradeBench(int rounds, const std::string& isolate) : rounds_(rounds) {
    if (!isolate.empty()) isolate_.emplace(isolate);
  }

  void whole_submissions() {
    std::print("Medians, ms{:>24}{:>10}{:>8}{:>10}{:>8}\n", "judge", "baseline", "ratio", "isolate",
               "ratio");
    for (const char* problem : {"catch-cow", "pond-count"}) {
      run_judge(here_, {"generate", problem, "--out", problem});
      Words named;
      Words all;
      for (const std::string& file :
           expand_patterns({source_folder() / "tests/bench/programs" / problem / "*.cpp"})) {
        named.push_back(content_of(file));
        all.push_back(with_all_headers(named.back()));
      }
      compare_submissions(problem, "named", named);
      compare_submissions(problem, "bits/stdc++.h", all);
    }
  }

  void further_tests() {
    constexpr int count = 1000;
    const fs::path source = here_.files.write("trivial.cpp", trivial_program);
    here_.judge().toolchain().prepare_for(here_.source(trivial_program));
    require(compile_plainly(source, program_), "compiling");
    const Words in_box = isolate_ ? isolate_->load(source) : Words();
    const File input = File::open(here_.files.write("trivial.in", "1 2\n"));
    const auto launch = [&](const Words& words) {
      require(launch_bare(words, input.reopened(), File::in_memory()), words[0]);
    };
    const auto problem_with = [](const TemporaryFolder& folder, int tests) {
      return write_sum_problem(
          folder, {{"tests", std::format("[{{name: t, generate: random, count: {}}}]", tests)}});
    };
    const TemporaryFolder folders[2];
    const fs::path few = problem_with(folders[0], 1);
    const fs::path many = problem_with(folders[1], count + 1);
    const auto time_grade = [&](const fs::path& problem) {
      return time_of([&] { run_judge(here_, {"grade", problem, source, "--slots", "1"}); });
    };
    const auto time_launches = [&](const Words& words) {
      constexpr int launches = 300;
      return time_of([&] {
               for (int i = 0; i < launches; ++i) launch(words);
             }) /
             launches;
    };
    time_grade(many);
    time_grade(few);
    Turns busy;
    for (int round = 0; round < rounds_ * 2; ++round) {
      busy.add((time_grade(many) - time_grade(few)) / count, time_launches({program_}),
               isolate_ ? time_launches(in_box) : 0);
    }
    busy.print("a test, back to back");

    // A whole process cannot be made to pause between tests, so this calls the grading function.
    const auto workshop = here_.judge().open(read_problem(few));
    const TestSet one_test = build_tests(*workshop, "", TestChoice::samples);
    const Build build = here_.judge().toolchain().compile(here_.source(trivial_program));
    const auto after_a_gap = [](const std::function<void()>& action) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
      return time_of(action);
    };
    Turns idle;
    for (int round = 0; round < rounds_ * 40; ++round) {
      idle.add(
          after_a_gap([&] { require(grade(build, one_test, *workshop).score == 100, "test"); }),
          after_a_gap([&] { launch({program_}); }),
          isolate_ ? after_a_gap([&] { launch(in_box); }) : 0);
    }
    idle.print("a test, after 10 ms idle");
  }

  void first_grade() {
    for (const char* problem : {"catch-cow", "pond-count"}) {
      Installation fresh;
      fresh.settings.cache = fresh.files.path() / "cache";
      const fs::path source = fresh.files.write(
          "first.cpp", with_all_headers(content_of(source_folder() / "tests/bench/programs" /
                                                   problem / "std_queue.cpp")));
      const Milliseconds ours = time_of([&] { run_judge(fresh, {"grade", problem, source}); });
      const Milliseconds plain = time_of([&] { compile_plainly(source, program_); });
      std::print("First grade of {}, empty cache: {:.0f} ms, or {:.1f} plain compiles\n", problem,
                 ours, ours / plain);
    }
  }

  void memory_while_comparing() {
    const auto printer = [](const char* line_end) {
      return sum_program(std::format(
          R"(for (int i = 0; i < 10000000; ++i) fputs("123456789{}", stdout);)", line_end));
    };
    const TemporaryFolder folder;
    const fs::path problem = write_sum_problem(
        folder, {{"limits", "{time: 10s, memory: 64MiB}"}, {"tests", "[{name: t, input: 1 2}]"}});
    folder.write("sum/reference.cpp", printer("\\n"));
    // Other white space, so that every token is compared.
    const fs::path source = folder.write("wide.cpp", printer("\\r\\n"));
    // The peak is that of all its processes, so the compiler and linker must be out of the way.
    Ended ended;
    for (int run = 0; run < 3; ++run) ended = run_judge(here_, {"grade", problem, source});
    std::print("Peak memory while comparing 110 MB of output: {}\n", describe(ended.peak_memory));
  }

 private:
  struct Turns {
    void add(Milliseconds judge, Milliseconds baseline, Milliseconds isolate) {
      const double row[] = {judge, baseline, baseline / judge, isolate, isolate / judge};
      for (std::size_t i = 0; i < std::size(row); ++i) columns[i].push_back(row[i]);
    }

    void print(const std::string& name) const {
      const int places = median(columns[0]) < 10 ? 3 : 1;
      std::print("{:<26}{:>9.{}f}{:>10.{}f}{:>7.2f}x", name, median(columns[0]), places,
                 median(columns[1]), places, median(columns[2]));
      if (columns[3][0] > 0) {
        std::print("{:>10.{}f}{:>7.2f}x", median(columns[3]), places, median(columns[4]));
      }
      std::print("\n");
      std::fflush(stdout);
    }

    std::vector<double> columns[5];
  };

  void compare_submissions(const std::string& problem, const char* kind, const Words& texts) {
    const std::vector<fs::path> inputs = inputs_in(here_.files.path() / problem);
    for (const std::string& text : texts) here_.judge().toolchain().prepare_for(here_.source(text));
    Turns turns;
    for (int round = 0; round < rounds_; ++round) {
      for (const std::string& text : texts) {
        const fs::path source = here_.files.write("new.cpp", text + "// " + random_secret() + "\n");
        const auto ours = [&] { run_judge(here_, {"grade", problem, source}); };
        const auto baseline = [&] {
          require(compile_plainly(source, program_) && passes_bare({program_}, inputs), "baseline");
        };
        const auto peer = [&] { require(passes_bare(isolate_->load(source), inputs), "isolate"); };
        turns.add(time_of(ours), time_of(baseline), isolate_ ? time_of(peer) : 0);
      }
    }
    turns.print(problem + ", " + kind);
  }

  const int rounds_;
  Installation here_;
  const fs::path program_ = here_.files.path() / "program";
  std::optional<IsolateBox> isolate_;
};

void run_grade_bench(const Words& arguments) {
  const auto value_of = [&](const char* option, const char* otherwise) {
    const auto found = std::ranges::find(arguments, option);
    return found == arguments.end() ? otherwise : arguments.at(found - arguments.begin() + 1);
  };
  // Recursive programs need the same room when run bare.
  const rlimit stack{256 << 20, RLIM_INFINITY};
  ::setrlimit(RLIMIT_STACK, &stack);
  GradeBench bench(std::stoi(value_of("--rounds", "3")), value_of("--isolate", ""));
  const std::pair<const char*, void (GradeBench::*)()> parts[] = {
      {"memory", &GradeBench::memory_while_comparing},
      {"first", &GradeBench::first_grade},
      {"sources", &GradeBench::whole_submissions},
      {"tests", &GradeBench::further_tests}};
  const bool all = std::none_of(parts, std::end(parts),
                                [&](const auto& part) { return has(arguments, part.first); });
  for (const auto& [name, part] : parts) {
    if (all || has(arguments, name)) (bench.*part)();
  }
}

}  // namespace
}  // namespace judge::testing

int main(int argc, char** argv) {
  try {
    judge::testing::run_grade_bench({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::print(stderr, "{}\n", error.what());
    return 1;
  }
}
