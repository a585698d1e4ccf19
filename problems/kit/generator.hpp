// For generators: `generator FAMILY name=value...` prints one input.
//
// A seed must give the same bytes everywhere. So make one draw per statement (the order in which
// a call's arguments are evaluated differs between machines), and use no clock, floating point,
// <random>, unordered iteration, or std::sort on items that tie.
#pragma once

#include <cstdio>
#include <initializer_list>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "kit/arguments.hpp"
#include "kit/tape.hpp"

namespace kit {

/// Every draw's simplest result, towards which failing inputs shrink, is named beside it.
class Generator : public Arguments {
 public:
  Generator(int argc, char** argv, std::FILE* request) : Arguments(argc, argv), tape_(request) {}

  /// From `low` to `high`, both included. Simplest: `low`.
  long long large(long long low, long long high) {
    if (low > high) fail("empty range " + std::to_string(low) + " to " + std::to_string(high));
    const auto base = static_cast<Tape::Choice>(low);
    return static_cast<long long>(base + tape_.uniform(static_cast<Tape::Choice>(high) - base));
  }
  int integer(int low, int high) { return static_cast<int>(large(low, high)); }

  /// Simplest: false.
  bool chance(int percent) { return tape_.flag(percent, 100); }

  /// One element of a string, array or vector. Simplest: the first.
  template <typename Items>
  auto pick(const Items& items) {
    return items[integer(0, static_cast<int>(items.size()) - 1)];
  }

  /// Simplest: the order is kept.
  template <typename Items>
  void shuffle(Items& items) {
    const int last = static_cast<int>(items.size()) - 1;
    for (int i = 0; i < last; ++i) std::swap(items[i], items[integer(i, last)]);
  }

  /// Calls `make_item` from `least` to `most` times, and returns how often. Shrinking can drop
  /// any one item, so prefer this to drawing a count for lists and for the cases of an input.
  template <typename MakeItem>
  int repeat(int least, int most, MakeItem make_item) {
    for (int count = 0; count < most; ++count) {
      const std::size_t begin = tape_.position();
      // The required items draw a flag too, so that any item can take the place of another.
      const bool wanted = tape_.flag(most - count, most - count + 1);
      if (!wanted && count >= least) return count;
      make_item();
      tape_.mark_item(begin);
    }
    return most;
  }

  /// Prints numbers, characters, strings and vectors of them, with single spaces and a newline.
  template <typename... Values>
  void line(const Values&... values) {
    bool first = true;
    (print(values, first), ...);
    std::putchar('\n');
  }

  const Tape& tape() const { return tape_; }

 private:
  template <typename Value>
  static void print(const std::vector<Value>& values, bool& first) {
    for (const Value& value : values) print(value, first);
  }

  template <typename Value>
  static void print(const Value& value, bool& first) {
    if (!std::exchange(first, false)) std::putchar(' ');
    if constexpr (std::is_same_v<Value, char>) {
      std::putchar(value);
    } else if constexpr (std::is_integral_v<Value>) {
      std::fputs(std::to_string(value).c_str(), stdout);
    } else {
      std::fputs(std::string(value).c_str(), stdout);
    }
  }

  Tape tape_;
};

struct Family {
  const char* name;
  void (*generate)(Generator&);
};

/// The body of a generator's `main`.
inline int generate(int argc, char** argv, std::initializer_list<Family> families) {
  const std::string wanted = argc > 1 ? argv[1] : "";
  std::string known;
  for (const Family& family : families) {
    known += std::string(" ") + family.name;
    if (wanted != family.name) continue;
    Generator generator(argc, argv, stdin);
    family.generate(generator);
    generator.tape().report(stderr);
    return std::fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
  }
  fail("no family is named `" + wanted + "`; there are:" + known);
}

}  // namespace kit
