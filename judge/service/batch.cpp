#include "judge/service/batch.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "judge/testset/checking.hpp"
#include "judge/toolchain/shortcuts.hpp"

namespace judge {
namespace {

// Precompiling a set takes about as long as it saves on this many compiles.
constexpr std::size_t users_that_pay = 5;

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
  const std::size_t number = counted_++;
  const Language& language = toolchain_.languages().named(source.language);
  if (language.common_headers.empty()) return;
  const Layout layout(source, language);
  if (layout.units.size() != 1) return;
  Users& users = users_[Words{source.language, source.standard} + leading_headers(layout)];
  if (users.numbers.empty()) users.example = source;
  users.numbers.push_back(number);
}

// The most used first, so that preparing stays ahead of grading.
std::vector<const HeaderCensus::Users*> HeaderCensus::sets_that_pay() const {
  std::vector<const Users*> sets;
  for (const auto& [set, users] : users_) {
    if (users.numbers.size() >= users_that_pay) sets.push_back(&users);
  }
  std::ranges::stable_sort(sets,
                           [](auto* a, auto* b) { return a->numbers.size() > b->numbers.size(); });
  return sets;
}

void HeaderCensus::prepare(const Progress& progress) const {
  const std::vector<const Users*> sets = sets_that_pay();
  for (std::size_t done = 0; done < sets.size(); ++done) {
    progress("Preparing headers", done, sets.size());
    toolchain_.prepare_for(sets[done]->example);
  }
}

std::vector<std::size_t> HeaderCensus::order() const {
  std::vector<int> turns(counted_);
  int turn = 0;
  for (const Users* set : sets_that_pay()) {
    ++turn;
    for (const std::size_t number : set->numbers) turns[number] = turn;
  }
  std::vector<std::size_t> numbers(counted_);
  std::ranges::iota(numbers, 0);
  std::ranges::stable_sort(numbers, [&](auto a, auto b) { return turns[a] < turns[b]; });
  return numbers;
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
