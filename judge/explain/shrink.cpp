#include "judge/explain/shrink.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace judge {
namespace {

constexpr Duration shrinking_share = std::chrono::milliseconds(1000);

bool is_simpler(const Drawing& one, const Drawing& other) {
  const auto rank = [](const Drawing& drawing) {
    const Choices& choices = drawing.tape.choices;
    return std::tuple(drawing.specimen.input.size(), choices.size(), choices);
  };
  return rank(one) < rank(other);
}

class Shrinker {
 public:
  Shrinker(Subject& subject, Drawing failing)
      : subject_(subject),
        budget_(subject.budget(shrinking_share)),
        verdict_(subject.probe(failing.specimen).verdict),
        best_(std::move(failing)) {}

  Specimen finish() {
    for (Choices before; before != best_.tape.choices && !budget_.spent();) {
      before = best_.tape.choices;
      apply(drop_items);
      crop_sizes();
      for (const auto pass : {clear_runs, lower_choices}) apply(pass);
      // These are many and seldom help, so they wait until nothing else does.
      if (before == best_.tape.choices) apply(drop_choices);
      if (before == best_.tape.choices) apply(lower_pairs);
    }
    return best_.specimen;
  }

 private:
  std::optional<Drawing> draw(const Choices& choices) {
    std::unique_lock lock(mutex_);
    if (const auto known = drawn_.find(choices); known != drawn_.end()) return known->second;
    lock.unlock();
    auto drawing = draw_small(subject_.effort(), best_.specimen.recipe, replay_request(choices));
    lock.lock();
    return drawn_[choices] = std::move(drawing);
  }

  bool is_useless(const std::string& input) {
    const std::lock_guard lock(mutex_);
    return useless_.contains(input);
  }

  std::optional<Drawing> improvement_by(const TapeEdit& edit) {
    Choices choices = best_.tape.choices;
    edit(choices);
    std::optional<Drawing> drawing = draw(choices);
    if (!drawing || !is_simpler(*drawing, best_)) return std::nullopt;
    Specimen& specimen = drawing->specimen;
    if (specimen.input == best_.specimen.input) return Drawing{best_.specimen, drawing->tape};
    if (is_useless(specimen.input)) return std::nullopt;
    if (add_answer(subject_.effort(), specimen) &&
        fail_alike(subject_.probe(specimen).verdict, verdict_)) {
      return drawing;
    }
    const std::lock_guard lock(mutex_);
    useless_.insert(specimen.input);
    return std::nullopt;
  }

  // Takes the first edit from `from` on that helps, and returns its index.
  std::optional<std::size_t> take_first(const TapeEdits& edits, std::size_t from) {
    if (from >= edits.size()) return std::nullopt;
    std::vector<std::optional<Drawing>> results(edits.size() - from);
    const auto first = budget_.find_first(results.size(), [&](std::size_t index) {
      return (results[index] = improvement_by(edits[from + index])).has_value();
    });
    if (!first) return std::nullopt;
    best_ = std::move(results[*first]).value();
    return from + *first;
  }

  void apply(TapeEdits (*pass)(const Tape&)) {
    for (std::optional<std::size_t> from = 0; from;) from = take_first(pass(best_.tape), *from);
  }

  // How many fewer choices are drawn if this one is lowered by one, unless it starts an item.
  std::size_t saved_by_lowering(std::size_t at) {
    const std::vector<Tape::Item>& items = best_.tape.items;
    Choices choices = best_.tape.choices;
    if (choices[at]-- == 0 ||
        std::ranges::any_of(items, [&](auto& item) { return item.begin == at; })) {
      return 0;
    }
    const std::optional<Drawing> drawing = draw(choices);
    return drawing ? choices.size() - std::min(choices.size(), drawing->tape.choices.size()) : 0;
  }

  void crop_sizes() {
    for (std::size_t at = 0; at < best_.tape.choices.size() && !budget_.spent();) {
      const std::size_t saved = saved_by_lowering(at);
      if (saved == 0 || !take_first(crop(best_.tape, at, saved), 0)) ++at;
    }
  }

  Subject& subject_;
  const Budget budget_;
  const Verdict verdict_;
  Drawing best_;
  std::mutex mutex_;
  std::map<Choices, std::optional<Drawing>> drawn_;
  std::set<std::string> useless_;
};

}  // namespace

Specimen shrink(Subject& subject, const Specimen& failing) {
  const auto drawing = draw_small(subject.effort(), failing.recipe, failing.request);
  if (!drawing) return failing;
  return Shrinker(subject, {failing, drawing->tape}).finish();
}

}  // namespace judge
