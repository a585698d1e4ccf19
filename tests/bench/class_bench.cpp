// `judge class` on a Canvas download, beside the baseline on the same cores. docs/classes.md has
// the method. Usage: bench-class [light|heavy|large]... [--students N] [--sample N] [--no-explain]
#include <sys/resource.h>

#include <algorithm>
#include <format>
#include <print>
#include <random>
#include <thread>

#include "judge/base/csv.hpp"
#include "judge/base/parallel.hpp"
#include "judge/toolchain/includes.hpp"
#include "tests/bench/baseline.hpp"
#include "tests/bench/handed_in.hpp"
#include "tests/bench/timing.hpp"
#include "tests/support/archives.hpp"
#include "tests/support/installation.hpp"

namespace judge::testing {
namespace {

struct Handed {
  std::string problem;
  std::string text;
};

// Nothing once the process has ended.
std::optional<Bytes> peak_memory_of(pid_t process) {
  const auto status = sandbox::read_kernel_file(std::format("/proc/{}/status", process));
  const auto size = sandbox::number_after(status.value_or(""), "VmHWM:");
  return size ? std::optional(kib(*size)) : std::nullopt;
}

class ClassBench {
 public:
  // Unless `all_differ`, only one source in eleven does, and the rest are seldom compiled.
  ClassBench(Words problems, int students, bool all_differ = true)
      : problems_(std::move(problems)), students_(students) {
    // Its own cache, so that precompiling headers is part of the time.
    here_.settings.cache = here_.files.path() / "cache";
    std::mt19937 random(1);
    NamedBytes download;
    for (const std::string& slug : problems_) {
      run({"generate", slug, "--out", slug});
      const auto [right, wrong] = programs_for(here_.judge().course().find(slug));
      for (int student = 0; student < students; ++student) {
        const Words& pool = student % 3 == 2 ? wrong : right;
        std::string text = pool.at(random() % pool.size());
        if (student % 10 == 9) {
          const LeadingIncludes includes(text);
          text = "#include <bits/stdc++.h>\n" + includes.without(includes.headers());
        }
        if (all_differ || student % 11 == 0) {
          text += std::format("int written_by_{0} = {0};\n", student);
        }
        download.emplace_back(std::format("s_{}_{}_{}.cpp", student, download.size(), slug), text);
        handed_.push_back({slug, text});
      }
    }
    here_.files.write("class.zip", zip_of(download));
  }

  void measure(const char* name, std::size_t sample, bool explains) {
    const double before = baseline_rate(sample / 2, 1);
    const auto [seconds, memory] = grade({"--no-explain"});
    const double baseline = (before + baseline_rate(sample / 2, 2)) / 2;
    const double rate = handed_.size() / seconds;
    std::print("{}: {} students by {}\n", name, students_, join(problems_, ", "));
    std::print("  verdicts {:.1f} s, {:.1f} a second; baseline {:.1f} a second; {:.2f}x\n", seconds,
               rate, baseline, rate / baseline);
    require_expected_verdicts();
    std::print("  peak memory {}\n", describe(memory));
    std::fflush(stdout);
    if (explains) std::print("  explanations {:.1f} s\n", grade({}).first);
  }

  void measure_growth() {
    const auto [seconds, memory] = grade({"--no-explain", "--report", "report"});
    require_expected_verdicts();
    std::print("{} students, with reports: {:.1f} s, {:.1f} ms a program; peak memory {}\n",
               students_, seconds, 1000 * seconds / handed_.size(), describe(memory));
    std::fflush(stdout);
  }

 private:
  Ended run(const Words& arguments) const {
    Ended ended = here_.run(arguments);
    if (ended.status != 0) throw std::runtime_error(ended.output + ended.errors);
    return ended;
  }

  std::pair<double, Bytes> grade(const Words& more) const {
    Words words = Words{"class", "class.zip", "--out", "grades.csv"} + more;
    for (const std::string& slug : problems_) words = words + Words{"--problem", slug};
    // The figure that waiting gives would be the compiler's.
    Bytes memory;
    const Milliseconds time = time_of([&] {
      Child child(here_.launch(words));
      while (const auto peak = peak_memory_of(child.id())) {
        memory = *peak;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
      }
      const Ended ended = child.wait();
      if (ended.status != 0) throw std::runtime_error(ended.errors);
    });
    return {time / 1000, memory};
  }

  void require_expected_verdicts() const {
    const Csv grades = read_csv(content_of(here_.files.path() / "grades.csv"), "grades.csv");
    for (auto row = grades.rows.begin() + 1; row != grades.rows.end(); ++row) {
      const std::string expected = std::stoi(row->cell(1)) % 3 == 2 ? "0" : "100";
      if (row->cell(2 + 2 * problems_.size()) == expected) continue;
      throw std::runtime_error("unexpected verdicts: " + join(row->cells, " "));
    }
  }

  // Of `count` programs spread evenly over the class, on as many threads as the judge has slots.
  double baseline_rate(std::size_t count, std::size_t offset) const {
    const auto grade_one = [&](std::size_t index) {
      // A stride of 7 keeps the shares of wrong programs and of bits/stdc++.h.
      const std::size_t student = (index / problems_.size() + offset * count) * 7 % students_;
      const Handed& handed = handed_[index % problems_.size() * students_ + student];
      grade_bare(here_.files.write(std::format("bare/{}.cpp", index), handed.text),
                 here_.files.path() / handed.problem);
    };
    return 1000 * count /
           time_of([&] { parallel_for(count, sandbox::physical_cores(), grade_one); });
  }

  Installation here_;
  const Words problems_;
  const int students_;
  std::vector<Handed> handed_;
};

void run_class_bench(const Words& arguments) {
  const auto number = [&](const char* option, int otherwise) {
    const auto found = std::ranges::find(arguments, option);
    return found == arguments.end() ? otherwise
                                    : std::stoi(arguments.at(found - arguments.begin() + 1));
  };
  // Recursive programs need the same room when run bare.
  const rlimit stack{256 << 20, RLIM_INFINITY};
  ::setrlimit(RLIMIT_STACK, &stack);
  const Words light = {"catch-cow", "red-black", "castle"};
  const int students = number("--students", 200);
  const int sample = number("--sample", 180);
  const bool explains = !has(arguments, "--no-explain");
  const bool all = !has(arguments, "light") && !has(arguments, "heavy") && !has(arguments, "large");
  if (all || has(arguments, "light"))
    ClassBench(light, students).measure("light", sample, explains);
  if (all || has(arguments, "heavy")) {
    ClassBench({"pond-count"}, students).measure("heavy", sample / 3, explains);
  }
  if (all || has(arguments, "large")) {
    for (const int size : {students, 10 * students})
      ClassBench(light, size, false).measure_growth();
  }
}

}  // namespace
}  // namespace judge::testing

int main(int argc, char** argv) {
  try {
    judge::testing::run_class_bench({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::print(stderr, "{}\n", error.what());
    return 1;
  }
}
