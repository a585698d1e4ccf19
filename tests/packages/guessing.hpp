// An interactive problem: find a number from 1 to 100 in seven guesses.
#pragma once

#include "tests/packages/fixture.hpp"

namespace judge::testing {

/// `on_hit` is what it does once the number is found.
inline std::string guessing_host(
    const std::string& on_hit = R"(return scanf("%d", &guess) == 1 ? 43 : 42;)") {
  return c_program(R"(int secret, guess;
      if (fscanf(fopen(argv[1], "r"), "%d", &secret) != 1) return 1;
      for (int turn = 0; turn < 7; ++turn) {
        if (scanf("%d", &guess) != 1 || guess < 1 || guess > 100) break;
        printf("%d\n", (secret > guess) - (secret < guess));
        fflush(stdout);
        if (guess == secret) {)" +
                   on_hit + R"(}
      }
      fputs("not found", stderr);
      return 43;)");
}

inline std::string guesser(const std::string& afterwards = "",
                           const std::string& flush = "fflush(stdout);") {
  return c_program(R"(for (int low = 1, high = 100, sign = 1; sign != 0;) {
        const int middle = (low + high) / 2;
        printf("%d\n", middle);)" +
                   flush + R"(
        if (scanf("%d", &sign) != 1) return 1;
        if (sign > 0) low = middle + 1; else high = middle - 1;
      })" + afterwards);
}

/// In our own format, with no samples.
inline Files guessing_problem(int test_count, const std::string& host = guessing_host()) {
  std::string spec =
      "title: Guess\nlimits: {time: 100ms, memory: 64MiB}\ninteractor: host.cpp\n"
      "solutions: [{file: right.cpp, expect: AC, reference: true}]\ntests:\n";
  for (int number = 1; number <= test_count; ++number) {
    spec += "- {name: t" + std::to_string(number) + ", input: " + std::to_string(number) + "}\n";
  }
  return {{"problem.yaml", spec},
          {"host.cpp", host},
          {"right.cpp", guesser()},
          {"statement.en.md", "Guess.\n"}};
}

}  // namespace judge::testing
