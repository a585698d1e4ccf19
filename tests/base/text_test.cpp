#include "judge/base/text.hpp"

#include <rapidcheck.h>

#include "judge/base/lexer.hpp"
#include "judge/base/moment.hpp"
#include "tests/support/checks.hpp"

namespace judge::testing {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;

TEST(Text, SuggestsOnlyNamesThatAreClose) {
  const Words names = {"pond-count", "catch-cow", "castle"};
  EXPECT_EQ(nearest("pond_cuont", names), "pond-count");
  EXPECT_EQ(nearest("Castel", names), "castle");
  EXPECT_EQ(nearest("sudoku", names), "");
}

TEST(Text, SplittingAndJoiningGiveTheTextBack) {
  EXPECT_TRUE(
      rc::check([](const std::string& text) { RC_ASSERT(join(split(text, 'a'), "a") == text); }));
  EXPECT_THAT(split_lines("a\n\nb\n"), ElementsAre("a", "", "b"));
}

TEST(Units, NeedTheirUnit) {
  EXPECT_EQ(parse_duration("1.5 s"), 1500ms);
  EXPECT_EQ(parse_duration("250MS"), 250ms);
  EXPECT_EQ(parse_bytes("256MB"), mib(256));
  for (const char* text : {"2", "", "s", "-1s", "1e99s", "1.2.3s", "99999999999999999999d"}) {
    EXPECT_EQ(parse_duration(text), std::nullopt) << text;
  }
}

TEST(Units, NumbersAreDecimalAndFinite) {
  EXPECT_EQ(parse_number("+1e-3"), 0.001);
  EXPECT_EQ(parse_integer("010"), 10);
  for (const char* text : {"nan", "inf", "0x10", "1e999", "1 ", "+-1"}) {
    EXPECT_EQ(parse_number(text), std::nullopt) << text;
  }
}

TEST(Units, AFigureOverALimitIsNeverShownAsTheLimit) {
  EXPECT_EQ(describe(Duration(2s) + 1us), "2.01 s");
  EXPECT_EQ(describe(mib(256) + Bytes{1}), "256.1 MiB");
}

TEST(Moments, AreReadInEachForm) {
  EXPECT_EQ(in_utc(parse_moment("2027-01-31T14:00:00+08:00").value()), "2027-01-31T06:00:00Z");
  EXPECT_EQ(in_local_time(parse_moment("2027-01-31 14:05").value()), "2027-01-31 14:05:00");
  EXPECT_EQ(in_local_time(parse_moment("2027-01-31").value()), "2027-01-31 00:00:00");
  EXPECT_LT(parse_moment("2d").value(), now() - 47h);
  EXPECT_EQ(parse_moment("2027-02-30"), std::nullopt);
}

Words token_texts(std::string_view source, Syntax syntax = Syntax::c_like) {
  Words texts;
  for (const Token& token : tokenize(source, syntax)) texts.emplace_back(token.text);
  return texts;
}

TEST(Lexer, KeepsLiteralsCommentsAndLongSymbolsWhole) {
  EXPECT_THAT(token_texts("#define A \\\n 1\nx<<=1'000+1e-3; // c\n'\\''\"a\\\"/*\"R\"x()\")x\""),
              ElementsAre("#define A \\\n 1", "x", "<<=", "1'000", "+", "1e-3", ";", "// c",
                          "'\\''", "\"a\\\"/*\"", "R\"x()\")x\""));
  EXPECT_THAT(token_texts("a//2 # b\n'''c\nd'''", Syntax::python),
              ElementsAre("a", "/", "/", "2", "# b", "'''c\nd'''"));
}

TEST(Lexer, LosesNothingButWhiteSpace) {
  EXPECT_TRUE(rc::check([] {
    const auto source = *rc::gen::container<std::string>(
        rc::gen::elementOf(std::string("ab1.'\"\\/*#R() \n<=\xff")));
    const auto packed = [](const std::string& text) { return join(split_words(text), ""); };
    RC_ASSERT(packed(join(token_texts(source), "")) == packed(source));
  }));
}

}  // namespace
}  // namespace judge::testing
