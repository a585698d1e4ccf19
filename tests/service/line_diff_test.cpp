#include "judge/service/line_diff.hpp"

#include <rapidcheck.h>

#include "tests/support/checks.hpp"

namespace judge::testing {
namespace {

Source source_of_text(const std::string& text) { return {.files = {{"main.cpp", text}}}; }

TEST(LineDiff, HoldsBothSourcesInOrder) {
  EXPECT_TRUE(rc::check([] {
    const auto text = rc::gen::container<std::string>(rc::gen::elementOf(std::string("ab\n\n")));
    const std::string from = *text;
    const std::string to = *text;
    Words before;
    Words after;
    for (const DiffLine& line : diff_sources(source_of_text(from), source_of_text(to))) {
      if (line.change != "added") before.push_back(line.text);
      if (line.change != "removed") after.push_back(line.text);
    }
    RC_ASSERT(before == split_lines(from));
    RC_ASSERT(after == split_lines(to));
  }));
}

TEST(LineDiff, LineEndsAreNoChange) {
  Words changes;
  for (const DiffLine& line :
       diff_sources(source_of_text("a\r\nc\r\n"), source_of_text("a\nb\nc\n"))) {
    changes.push_back(line.change);
  }
  EXPECT_EQ(changes, (Words{"same", "added", "same"}));
}

}  // namespace
}  // namespace judge::testing
