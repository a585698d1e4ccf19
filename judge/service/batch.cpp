#include "judge/service/batch.hpp"

#include <atomic>

#include "judge/testset/checking.hpp"
#include "judge/toolchain/shortcuts.hpp"

namespace judge {
namespace {

// Precompiling a set takes about as long as it saves on this many compiles.
constexpr int users_that_pay = 5;

}  // namespace

Exam::Exam(Judge& judge, Problem problem, const std::string& secret, const Progress& progress)
    : workshop(judge.open(std::move(problem), progress)),
      tests(build_tests(*workshop, secret, TestChoice::all, progress)) {
  compile_checkers(*workshop);
}

Result Exam::grade(const Source& source, bool run_every_test) const {
  try {
    return judge::grade(workshop->compile(source), tests, *workshop,
                        {.run_every_test = run_every_test});
  } catch (const NotInstalled& lack) {
    return {.verdict = Verdict::judge_error, .fault = lack.what()};
  }
}

void HeaderCensus::count(const Source& source) {
  const Language& language = toolchain_.languages().named(source.language);
  if (language.common_headers.empty()) return;
  const Layout layout(source, language);
  if (layout.units.size() != 1) return;
  Users& users = users_[Words{source.language, source.standard} + leading_headers(layout)];
  if (users.count++ == 0) users.example = source;
}

void HeaderCensus::prepare(const Progress& progress) const {
  std::vector<const Source*> examples;
  for (const auto& [set, users] : users_) {
    if (users.count >= users_that_pay) examples.push_back(&users.example);
  }
  for (std::size_t done = 0; done < examples.size(); ++done) {
    progress("Preparing headers", done, examples.size());
    toolchain_.prepare_for(*examples[done]);
  }
}

void run_batch(Toolchain& toolchain, std::size_t count, std::string_view stage,
               const Progress& progress, const std::function<void(std::size_t)>& work) {
  if (count == 0) return;
  progress(stage, 0, count);
  std::atomic<std::size_t> done = 0;
  // One more than the slots, so that none idles while a result is written to the disk.
  parallel_for(count, toolchain.slots().size() + 1, [&](std::size_t index) {
    work(index);
    progress(stage, ++done, count);
  });
}

}  // namespace judge
