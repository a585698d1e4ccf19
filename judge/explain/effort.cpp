#include "judge/explain/effort.hpp"

#include "judge/base/parallel.hpp"

namespace judge {
namespace {

// Added to each run, for starting it and checking what it gave.
constexpr Duration cost_of_a_run = std::chrono::microseconds(300);
constexpr Duration longest_effort = std::chrono::seconds(60);

}  // namespace

void Effort::charge(const sandbox::Outcome& outcome) {
  const bool slept = outcome.ending == sandbox::Ending::wall_time;
  microseconds_ += (cost_of_a_run + (slept ? outcome.wall_time : outcome.cpu_time)).count();
}

bool Effort::must_end() const {
  return stop_.stop_requested() || std::chrono::steady_clock::now() - began_ > longest_effort;
}

void Effort::for_each(std::size_t count, const std::function<void(std::size_t)>& work) const {
  parallel_for(count, workshop_.toolchain().slots().size(), [&](std::size_t index) {
    if (!must_end()) work(index);
  });
}

std::optional<std::size_t> Budget::find_first(std::size_t count,
                                              const std::function<bool(std::size_t)>& test) const {
  std::atomic<std::size_t> first = count;
  effort_.for_each(count, [&](std::size_t index) {
    if (index > first || spent() || !test(index)) return;
    std::size_t known = first;
    while (index < known && !first.compare_exchange_weak(known, index)) {
    }
  });
  return first < count ? std::optional(first.load()) : std::nullopt;
}

}  // namespace judge
