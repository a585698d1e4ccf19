#include "judge/toolchain/includes.hpp"

#include "tests/support/checks.hpp"

namespace judge::testing {
namespace {

std::string headers_of(const std::string& text) {
  return join(LeadingIncludes(text).headers(), " ");
}

TEST(Includes, AreFoundInAnyOrderAfterComments) {
  EXPECT_EQ(headers_of("/* a\n b */ // c\n\n # include<vector> // d\n#include <map>\nint x;\n"),
            "map vector");
}

TEST(Includes, StopAtAnythingThatCouldChangeTheirMeaning) {
  for (const std::string line :
       {"#define _GLIBCXX_DEBUG", "#pragma GCC optimize(3)", "#if 0", "#include \"own.h\"",
        "#include <windows.h>", "using namespace std;", "// swallows the next line \\", "/* *\\\n/",
        "#include <set> junk", "#include <>", "#include <map set>"}) {
    EXPECT_EQ(headers_of("#include <map>\n" + line + "\n#include <vector>\n"), "map") << line;
  }
}

TEST(Includes, AreNotUsedWhereEarlyInstantiationCouldShow) {
  EXPECT_EQ(headers_of("#include <map>\n#pragma GCC target(\"avx2\")\n"), "");
  EXPECT_EQ(headers_of("#include <map>\nnamespace std\n{ }\n"), "");
}

TEST(Includes, AreBlankedWithoutMovingAnything) {
  EXPECT_EQ(LeadingIncludes("#include <map> // a\n#include <set>\nx").without({"map"}),
            "               // a\n#include <set>\nx");
}

}  // namespace
}  // namespace judge::testing
