// A generator's only source of randomness: a list of choices, in which smaller and fewer choices
// mean a simpler input. The judge shrinks a failing input by editing that list.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

#include "kit/arguments.hpp"

namespace kit {

class Tape {
 public:
  using Choice = unsigned long long;

  /// Reads `seed N`, `record N` (a seed, with the choices reported) or `replay C1 C2 ...`.
  explicit Tape(std::FILE* request) {
    char mode[8] = {};
    if (std::fscanf(request, "%7s", mode) != 1) fail("expected `seed N` on standard input");
    replaying_ = std::strcmp(mode, "replay") == 0;
    recording_ = replaying_ || std::strcmp(mode, "record") == 0;
    for (Choice value = 0; std::fscanf(request, "%llu", &value) == 1;) given_.push_back(value);
    if (!replaying_ && given_.size() != 1) fail("expected `seed N` on standard input");
    if (!replaying_) state_ = given_[0];
  }

  /// Any of 0 to `most`, all equally likely.
  Choice uniform(Choice most) {
    if (most == 0) return 0;
    return record(replaying_ ? replay(most) : scale(most));
  }

  /// True `in` times out of `of`. False is the simpler choice.
  bool flag(Choice in, Choice of) {
    if (in == 0 || in >= of) return in != 0;
    return record(replaying_ ? replay(1) : static_cast<Choice>(scale(of - 1) < in)) != 0;
  }

  std::size_t position() const { return drawn_.size(); }

  /// Notes that the choices since `begin` make one item, which can be dropped as a whole.
  void mark_item(std::size_t begin) {
    if (!recording_) return;
    items_.push_back(begin);
    items_.push_back(position());
  }

  void report(std::FILE* to) const {
    if (!recording_) return;
    std::fputs("\nchoices", to);
    for (const Choice choice : drawn_) std::fprintf(to, " %llu", choice);
    std::fputs("\nitems", to);
    for (const Choice edge : items_) std::fprintf(to, " %llu", edge);
    std::fputs("\n", to);
  }

 private:
  // A loop that draws until it likes the result would spin for ever on the zeros past the end.
  static constexpr std::size_t most_padding = 20000;

  Choice replay(Choice most) const {
    if (position() >= given_.size() + most_padding) fail("the tape ran out");
    const Choice choice = position() < given_.size() ? given_[position()] : 0;
    return choice < most ? choice : most;
  }

  Choice record(Choice choice) {
    if (recording_) drawn_.push_back(choice);
    return choice;
  }

  // SplitMix64, scaled by a multiplication: integers only, so every machine agrees.
  Choice scale(Choice most) {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    bits ^= bits >> 31;
    return static_cast<Choice>(bits * (static_cast<__uint128_t>(most) + 1) >> 64);
  }

  bool replaying_ = false;
  bool recording_ = false;
  std::uint64_t state_ = 0;
  std::vector<Choice> given_;
  std::vector<Choice> drawn_;
  std::vector<Choice> items_;
};

}  // namespace kit
