#include "judge/explain/tape.hpp"

#include <rapidcheck.h>

#include <algorithm>

#include "tests/support/checks.hpp"

namespace judge::testing {
namespace {

std::vector<Choices> results_of(const TapeEdits& edits, const Tape& tape) {
  std::vector<Choices> results;
  for (const TapeEdit& edit : edits) edit(results.emplace_back(tape.choices));
  return results;
}

TEST(Tape, IsReadFromTheEndOfAWholeReport) {
  const Tape tape = read_tape("chatter\nchoices 1 18446744073709551615 0\nitems 0 2 1 9\n");
  EXPECT_EQ(tape.choices, (Choices{1, 18446744073709551615U, 0}));
  EXPECT_EQ(tape.items.size(), 1);
  EXPECT_TRUE(read_tape("choices 1 2\n[... cut ...]\n3 4\nitems\n").choices.empty());
}

TEST(Tape, CroppingCanDropARowOrAColumnOfAGrid) {
  // Two rows and three columns, each counted from 1, and then the cells.
  const Tape grid{{1, 2, 11, 12, 13, 21, 22, 23}};
  EXPECT_THAT(results_of(crop(grid, 0, 3), grid), ::testing::Contains(Choices{0, 2, 21, 22, 23}));
  EXPECT_THAT(results_of(crop(grid, 1, 2), grid),
              ::testing::Contains(Choices{1, 1, 12, 13, 22, 23}));
}

TEST(Tape, NoEditMakesItLongerOrHigher) {
  EXPECT_TRUE(rc::check([] {
    const Tape tape{*rc::gen::resize(12, rc::gen::arbitrary<Choices>())};
    for (const auto pass : {clear_runs, lower_choices, drop_choices, lower_pairs}) {
      for (const Choices& edited : results_of(pass(tape), tape)) {
        if (edited.size() < tape.choices.size()) continue;
        RC_ASSERT(std::equal(edited.begin(), edited.end(), tape.choices.begin(), tape.choices.end(),
                             std::less_equal<>()));
      }
    }
  }));
}

}  // namespace
}  // namespace judge::testing
