#include <gmock/gmock.h>

#include "kit/checker.hpp"
#include "kit/validator.hpp"
#include "tests/kit/stream.hpp"

namespace kit::testing {
namespace {

int validate_list(std::string_view text) {
  Validator in(0, nullptr, stream_of(text).get());
  const int count = in.integer("n", 1, 3);
  in.space();
  in.word("name", "ab", 1, 2);
  in.newline();
  in.integer_line("value", count, -9, 9);
  return in.finish();
}

TEST(Validator, ReportsTheBoundsThatAnInputReaches) {
  ::testing::internal::CaptureStdout();
  EXPECT_EQ(validate_list("2 ab\n9 -9\n"), exit_accepted);
  EXPECT_EQ(::testing::internal::GetCapturedStdout(),
            "bound 0 0 n\nbound 0 1 the length of name\nbound 1 1 value\n");
}

TEST(Validator, RejectsEachDepartureAndNamesIt) {
  const std::pair<const char*, const char*> cases[] = {
      {"", "line 1: expected n, found the end of the file"},
      {"4 a\n", "from 1 to 3, found `4`"},
      {"+1 a\n0\n", "found `.1`"},
      {"01 a\n0\n", "found `01`"},
      {"1 a\n-0\n", "line 2: .* found `-0`"},
      {"1 a\n1.0\n", "found `1.0`"},
      {"1 a\n18446744073709551617\n", "found `18446744073709551617`"},
      {"1  a\n0\n", "found a space or tab"},
      {"1\ta\n0\n", "expected a space"},
      {"1 a\r\n0\r\n", "found a carriage return"},
      {"1 c\n0\n", "name must not hold `c`"},
      {"1 aba\n0\n", "the length of name is 3, not from 1 to 2"},
      {"2 a\n0\n", "expected a space, found the end of the line"},
      {"1 a\n0 \n", "expected the end of the line"},
      {"1 a\n0", "found the end of the file"},
      {"1 a\n0\n\n", "line 3: expected the end of the file"}};
  for (const auto& [text, reason] : cases) {
    EXPECT_EXIT(validate_list(text), ::testing::ExitedWithCode(exit_rejected), reason) << text;
  }
}

TEST(Tokens, AllowAnySpacing) {
  Tokens tokens(stream_of("\r\n  -7\t\tword \r\n\n").get(), exit_rejected);
  EXPECT_EQ(tokens.integer("a number", -7, 7), -7);
  EXPECT_FALSE(tokens.at_end());
  EXPECT_EQ(tokens.word("a word"), "word");
  EXPECT_TRUE(tokens.at_end());
}

TEST(Tokens, BlameWhoeverWroteTheFileAndQuoteItSafely) {
  const auto read = [](int status) {
    Tokens(stream_of("\n\x1b[2J" + std::string(1000, 'x')).get(), status).integer("n", 0, 1);
  };
  EXPECT_EXIT(read(exit_rejected), ::testing::ExitedWithCode(exit_rejected),
              "line 2: .*found `\\?\\[2Jx{20}...`");
  EXPECT_EXIT(read(EXIT_FAILURE), ::testing::ExitedWithCode(EXIT_FAILURE), "expected n");
}

}  // namespace
}  // namespace kit::testing
