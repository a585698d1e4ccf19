#include "judge/grading/compare.hpp"

#include <rapidcheck.h>

#include "judge/grading/excerpt.hpp"
#include "tests/support/checks.hpp"

namespace judge::testing {
namespace {

constexpr Comparison exactly = {.kind = Comparison::Kind::exact};

Comparison within(double absolute, double relative) {
  return {Comparison::Kind::tolerance, absolute, relative};
}

// Empty if they match.
std::string difference(std::string_view expected, std::string_view actual,
                       const Comparison& comparison = {}) {
  return compare(File::in_memory(expected), File::in_memory(actual), comparison)
      .value_or(Difference())
      .message;
}

TEST(Compare, WhiteSpaceDoesNotMatterByDefault) {
  EXPECT_EQ(difference("5 16\n", "5 16\r\n"), "");
  EXPECT_EQ(difference("5 16\r\n", "5 16"), "");
  EXPECT_EQ(difference("8 5 3\n16", "\n8 5\t3  \n16\n\n"), "");
  EXPECT_EQ(difference("", " \n"), "");
}

TEST(Compare, SaysWhatDiffers) {
  EXPECT_EQ(difference("1 23\n", "1 234\n"), "expected `23`, found `234`");
  EXPECT_EQ(difference("1 2\n", "1\n"), "expected `2`, found the end of the output");
  EXPECT_EQ(difference("1\n", "1\n2"), "expected the end of the output, found `2`");
  EXPECT_EQ(difference("Yes", "yes"), "expected `Yes`, found `yes`");
  EXPECT_EQ(difference("1", std::string_view("1\0\xff", 3)), "expected `1`, found `1\\x00\\xff`");
}

TEST(Compare, ExactModeNamesAnInvisibleDifferenceAndItsPlace) {
  const Difference found =
      compare(File::in_memory("1\n"), File::in_memory("1 \n"), exactly).value();
  EXPECT_EQ(found.message, "expected the end of the line, found a space");
  EXPECT_EQ(found.in_actual, 1);
  EXPECT_EQ(difference("1\n", "1\n", exactly), "");
}

TEST(Compare, AToleranceIsAbsoluteOrRelativeAndIncludesItsEdge) {
  EXPECT_EQ(difference("0.5 a", "0.501 a", within(1e-3, 0)), "");
  EXPECT_EQ(difference("1000", "1.001e3", within(0, 1e-3)), "");
  EXPECT_NE(difference("0.5", "0.5011", within(1e-3, 1e-3)), "");
  EXPECT_NE(difference("0.5 a", "0.5 b", within(1, 1)), "");
}

TEST(Compare, NoToleranceLetsThroughWhatIsNoNumber) {
  for (const char* actual : {"nan", "-nan", "inf", "0x1p-1", "0.5x", "1e999", ""}) {
    EXPECT_NE(difference("0.5", actual, within(1e9, 1)), "") << actual;
  }
}

TEST(Compare, WholeNumbersCanBeHeldExact) {
  Comparison comparison = within(0, 1e-4);
  EXPECT_EQ(difference("1000000 0.5", "1000001 0.5", comparison), "");
  comparison.exact_integers = true;
  EXPECT_NE(difference("1000000 0.5", "1000001 0.5", comparison), "");
  EXPECT_EQ(difference("1000000 0.5", "1000000 0.50001", comparison), "");
}

TEST(Compare, AGiantTokenIsComparedToItsEnd) {
  const std::string giant(3 << 20, '7');
  EXPECT_EQ(difference(" " + giant, giant + "\n"), "");
  EXPECT_THAT(difference(" " + giant + "1", giant + "2", within(1, 1)), HasSubstr("3145728"));
}

TEST(Compare, AgreesWithSplittingIntoWordsAcrossBlockEdges) {
  EXPECT_TRUE(rc::check([] {
    const auto text = rc::gen::resize(
        6, rc::gen::container<std::string>(rc::gen::elementOf(std::string("11 \n"))));
    const auto near_edge = rc::gen::inRange((32 << 10) - 6, (32 << 10) + 2);
    const std::string lead(*near_edge, *rc::gen::element(' ', '1'));
    for (int pair = 0; pair < 20; ++pair) {
      const std::string expected = lead + *text;
      const std::string actual = (pair % 2 == 0 ? lead : " " + lead) + *text;
      RC_ASSERT(difference(expected, actual).empty() ==
                (split_words(expected) == split_words(actual)));
      RC_ASSERT(difference(expected, actual, exactly).empty() == (expected == actual));
    }
  }));
}

TEST(Excerpts, HoldTheirMarkAndKnowTheirLine) {
  EXPECT_TRUE(rc::check([] {
    std::string text;
    for (int run = *rc::gen::inRange(0, 100); run > 0; --run) {
      text += std::string(*rc::gen::element(0, 3, 900), static_cast<char>('a' + run % 26)) + "\n";
    }
    const auto mark = *rc::gen::inRange<std::int64_t>(0, std::ssize(text) + 1);
    const Excerpt excerpt = excerpt_of(File::in_memory(text), mark);
    const std::int64_t start = mark - excerpt.mark;
    RC_ASSERT(excerpt.mark >= 0 && excerpt.mark <= std::ssize(excerpt.bytes));
    RC_ASSERT(excerpt.bytes.size() <= 2048U);
    RC_ASSERT(text.substr(start, excerpt.bytes.size()) == excerpt.bytes);
    RC_ASSERT(excerpt.first_line == 1 + std::count(text.begin(), text.begin() + start, '\n'));
  }));
}

}  // namespace
}  // namespace judge::testing
