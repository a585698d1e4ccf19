#include "judge/authoring/mutations.hpp"

#include <rapidcheck.h>

#include <algorithm>

#include "judge/base/text.hpp"
#include "tests/support/checks.hpp"

namespace judge::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

Words changes(const std::string& kind, const std::string& body) {
  Words lines;
  for (const Mutant& mutant : mutants_of("void f() {\n" + body + "\n}\n")) {
    if (mutant.kind == kind) lines.push_back(mutant.after);
  }
  return lines;
}

TEST(Mutations, ShiftComparisonsHoweverTheyAreSpaced) {
  EXPECT_THAT(changes("comparison", "x = a<b&&c>=d;"),
              ElementsAre("x = a<=b&&c>=d;", "x = a<b&&c>d;"));
  EXPECT_THAT(changes("comparison", "for(;i<n;) x = y>z;"),
              ElementsAre("for(;i<=n;) x = y>z;", "for(;i<n;) x = y>=z;"));
}

TEST(Mutations, LeaveTemplatesCommentsStringsAndDirectivesAlone) {
  EXPECT_THAT(mutants_of("#include <map>\nstd::map<int, std::vector<std::pair<A, B>>> m; // a < 1\n"
                         "const char* s = \"1 + 2\"; /* true */\n"),
              IsEmpty());
}

TEST(Mutations, MoveWholeNumbersByOne) {
  EXPECT_THAT(
      changes("constant", "x = a-0 * 1'000LL * 0x10 * 017 * 1.5;"),
      ElementsAre("x = a-1 * 1'000LL * 0x10 * 017 * 1.5;",
                  "x = a-(-1) * 1'000LL * 0x10 * 017 * 1.5;",
                  "x = a-0 * 1001LL * 0x10 * 017 * 1.5;", "x = a-0 * 999LL * 0x10 * 017 * 1.5;"));
}

TEST(Mutations, LeaveAValueThatInputReplaces) {
  EXPECT_THAT(changes("constant", "int n = 0, k = 5;\nstd::cin >> n; x = n >> k;"),
              ElementsAre("int n = 0, k = 6;", "int n = 0, k = 4;"));
}

TEST(Mutations, SwapOnlyBinarySigns) {
  EXPECT_THAT(changes("operator", "return -a + f(-b);"), ElementsAre("return -a - f(-b);"));
}

TEST(Mutations, DropEachClauseOfACondition) {
  EXPECT_THAT(changes("condition", "if (a||b&&f(c)) go();"),
              UnorderedElementsAre("if (b&&f(c)) go();", "if (a) go();", "if (a||f(c)) go();",
                                   "if (a||b) go();", "if (0) go();", "if (1) go();"));
  EXPECT_THAT(changes("condition", "return a&&b;"), ElementsAre("return b;", "return a;"));
}

TEST(Mutations, DropStatementsButNotDeclarations) {
  EXPECT_THAT(changes("statement", "std::vector<int> v; int* p; while (a) { v[i] = b; } ++c;"),
              ElementsAre("std::vector<int> v; int* p; while (a) { ; } ++c;",
                          "std::vector<int> v; int* p; while (a) { v[i] = b; } ;"));
}

TEST(Mutations, KeepEveryLineInPlaceWhateverTheText) {
  const Words pieces = {"if", "(",  ")",   "{",    "}",    "[",      "]", "<",
                        ">",  ">>", "&&",  "||",   ";",    "a",      "1", "\n",
                        "::", "\"", "for", "case", "else", "return", ","};
  EXPECT_TRUE(rc::check([&] {
    const std::string source = join(*rc::gen::container<Words>(rc::gen::elementOf(pieces)), " ");
    for (const Mutant& mutant : mutants_of(source)) {
      RC_ASSERT(mutant.source != source);
      RC_ASSERT(split(mutant.source, '\n').size() == split(source, '\n').size());
    }
  }));
}

}  // namespace
}  // namespace judge::testing
