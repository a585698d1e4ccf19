#include "kit/generator.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <climits>
#include <map>

#include "tests/kit/stream.hpp"

namespace kit::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::ExitedWithCode;

Generator generator_for(const std::string& request) {
  return {0, nullptr, stream_of(request).get()};
}

std::vector<long long> draw_of_every_kind(Generator& g) {
  std::vector<long long> values = {g.large(LLONG_MIN, LLONG_MAX), g.chance(30) ? 1 : 0};
  g.repeat(1, 5, [&] { values.push_back(g.integer(-3, 3)); });
  g.shuffle(values);
  values.push_back(g.pick(values));
  return values;
}

std::string recorded_choices(const Generator& g) {
  const auto report = stream_of("");
  g.tape().report(report.get());
  std::fseek(report.get(), 0, SEEK_SET);
  char choices[1000] = {};
  EXPECT_EQ(std::fscanf(report.get(), " choices%999[^\n]", choices), 1);
  return choices;
}

// SplitMix64's published outputs for the seed 1234567. Were these to change, so would every test.
TEST(Generator, ASeedGivesTheSameNumbersEverywhere) {
  Tape tape(stream_of("seed 1234567").get());
  EXPECT_EQ(tape.uniform(ULLONG_MAX), 6457827717110365317ULL);
  EXPECT_EQ(tape.uniform(ULLONG_MAX), 3203168211198807973ULL);
  EXPECT_EQ(tape.uniform(999), 532);  // 9817491932198370423 / 2^64
}

TEST(Generator, ReplayingARecordGivesTheSameInput) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Generator seeded = generator_for("seed " + std::to_string(seed));
    Generator recording = generator_for("record " + std::to_string(seed));
    const std::vector<long long> values = draw_of_every_kind(seeded);
    RC_ASSERT(draw_of_every_kind(recording) == values);
    Generator replaying = generator_for("replay" + recorded_choices(recording));
    RC_ASSERT(draw_of_every_kind(replaying) == values);
  }));
}

TEST(Generator, AnyTapeKeepsEveryDrawInRange) {
  EXPECT_TRUE(rc::check([](const std::vector<std::uint64_t>& choices) {
    std::string request = "replay";
    for (const std::uint64_t choice : choices) request += " " + std::to_string(choice);
    Generator g = generator_for(request);
    const int count = g.repeat(2, 6, [&] { RC_ASSERT(std::abs(g.integer(-4, 4)) <= 4); });
    RC_ASSERT(count >= 2 && count <= 6);
  }));
}

TEST(Generator, AnEmptyTapeGivesTheSimplestInput) {
  Generator g = generator_for("replay");
  EXPECT_THAT(draw_of_every_kind(g), ElementsAre(LLONG_MIN, 0, -3, LLONG_MIN));
}

TEST(Generator, ShufflesEvenly) {
  Generator g = generator_for("seed 1");
  std::map<std::string, int> counts;
  for (int i = 0; i < 6000; ++i) {
    std::string letters = "abc";
    g.shuffle(letters);
    ++counts[letters];
  }
  ASSERT_EQ(counts.size(), 6);
  for (const auto& [letters, count] : counts) EXPECT_NEAR(count, 1000, 120) << letters;
}

TEST(Generator, PrintsLinesWithSingleSpaces) {
  ::testing::internal::CaptureStdout();
  generator_for("seed 1").line(-1, 'x', "word", std::vector<int>{}, std::vector{2, 3});
  EXPECT_EQ(::testing::internal::GetCapturedStdout(), "-1 x word 2 3\n");
}

TEST(Generator, StopsAtAnAuthorsMistake) {
  EXPECT_EXIT(generator_for("seed 1").integer(2, 1), ExitedWithCode(1), "empty range 2 to 1");
  EXPECT_EXIT(generator_for(""), ExitedWithCode(1), "expected `seed N`");
  const auto draw_until_true = [] {
    for (Generator g = generator_for("replay"); !g.chance(50);) continue;
  };
  EXPECT_EXIT(draw_until_true(), ExitedWithCode(1), "the tape ran out");
}

TEST(Arguments, TheLastValueWinsAndMayNameAConstant) {
  const char* words[] = {"generator", "most=7", "n=1", "n=most", "big=3000000000", "kind=odd"};
  const Arguments arguments(std::size(words), const_cast<char**>(words));
  EXPECT_EQ(arguments.number("n"), 7);
  EXPECT_EQ(arguments.number("m", 5), 5);
  EXPECT_EQ(arguments.large_number("big"), 3000000000);
  EXPECT_EXIT(arguments.number("big"), ExitedWithCode(1), "needs large_number");
  EXPECT_EXIT(arguments.number("kind"), ExitedWithCode(1), "not a whole number: odd");
  EXPECT_EXIT(arguments.number("m"), ExitedWithCode(1), "no constant or argument is named m");
}

}  // namespace
}  // namespace kit::testing
