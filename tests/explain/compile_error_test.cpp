#include "judge/explain/compiler_log.hpp"
#include "tests/explain/totals.hpp"

namespace judge::testing {
namespace {

struct ErrorCase {
  const char* name;
  const char* file;
  const char* text;
  const char* kind;
  int line;
  const char* words;
};

const ErrorCase error_cases[] = {
    {"Plain", "a.cpp", "int main() {\n  int x = 1;\n  return y;\n}\n", "compile-error", 3,
     "The first error is on line 3: 'y' was not declared"},
    {"Backslash", "a.cpp", "int main() {\n  // a tile like \\ \n  int x = 1;\n  return x;\n}\n",
     "backslash-comment", 2, "ends in a backslash"},
    {"BackslashAfterTheError", "a.cpp", "int x = y;\n\n\n// like \\\nint z;\n", "compile-error", 1,
     "'y'"},
    {"FullWidth", "a.cpp", "int main() {  // 好；\n  return 0；\n}\n", "full-width", 2,
     "`；` where the plain `;`"},
    {"FullWidthAfterAName", "a.cpp", "int main() {\n  int n；\n}\n", "full-width", 2, "`；`"},
    {"FullWidthInAString", "a.cpp", "const char* s = \"；\" + y;\n", "compile-error", 1, "'y'"},
    {"Redeclared", "a.cpp", "#include <math.h>\nint x1, y1[5];\nint main() {}\n", "name-clash", 2,
     "`y1`"},
    {"Ambiguous", "a.cpp",
     "#include <utility>\nusing namespace std;\nint move[4];\nint main() { return move[0]; }\n",
     "name-clash", 3, "`move`"},
    {"OwnClash", "a.cpp", "int f();\nint f;\n", "compile-error", 2, "redeclared"},
    {"ClashInC", "a.c", "#include <string.h>\nint index;\nint main() {}\n", "name-clash", 2,
     "`index`"},
    {"NoMain", "a.cpp", "int mian() { return 0; }\n", "compile-error", 0, "main"},
    {"Python", "a.py", "x = 1\nif x\n  pass\n", "compile-error", 2, "SyntaxError"},
    {"FullWidthInPython", "a.py", "x = 1\nprint（x)\n", "full-width", 2, "`（`"},
    {"Java", "Main.java", "class Main {\n  int x = y;\n}\n", "compile-error", 2,
     "cannot find symbol"},
};

class CompileError : public Totals, public ::testing::WithParamInterface<ErrorCase> {};

TEST_P(CompileError, IsNamedWithItsLine) {
  const ErrorCase& error = GetParam();
  const Explanation found = explained(error.text, Verdict::compile_error, error.file);
  EXPECT_EQ(found.kind, error.kind) << found.compiler_output;
  EXPECT_EQ(found.line, error.line) << found.compiler_output;
  EXPECT_THAT(replace_all(replace_all(found.message, "‘", "'"), "’", "'"), HasSubstr(error.words));
}

INSTANTIATE_TEST_SUITE_P(Kinds, CompileError, ::testing::ValuesIn(error_cases),
                         [](const auto& each) { return each.param.name; });

using CompileErrors = Totals;

TEST_F(CompileErrors, InsideATemplateAreFoldedDownToTheLearnersLine) {
  const Explanation found = explained(
      "#include <algorithm>\nstruct P { int x; } p[3];\nint main() {\n  std::sort(p, p + 3);\n}\n",
      Verdict::compile_error);
  EXPECT_EQ(found.line, 4);
  const Words lines = split_lines(found.compiler_output);
  EXPECT_THAT(lines.at(0), HasSubstr("error: no match for 'operator<'"));
  EXPECT_THAT(lines.back(), HasSubstr("more lines folded away"));
  EXPECT_LT(lines.size(), 10);
}

TEST_F(CompileErrors, ShowTheLearnersOwnCandidateAndNotTheLibrarys) {
  const Explanation found =
      explained("#include <algorithm>\nusing namespace std;\nint count;\nint main() { count++; }\n",
                Verdict::compile_error);
  EXPECT_THAT(found.compiler_output, HasSubstr("\nmain.cpp:3:5: note: "));
  EXPECT_THAT(found.compiler_output, HasSubstr("\n    3 | int count;\n"));
  EXPECT_THAT(found.compiler_output, ::testing::Not(HasSubstr("/include/")));
}

TEST(CompilerLog, MayHaveABlankLineUnderANestedNote) {
  const Listing listing({"cpp", "", {{"a.cpp", "int x;\n"}}});
  EXPECT_EQ(fold_log("a.cpp:1:1: error: no\n    • why\n \n", listing).first.text, "no");
}

TEST_F(CompileErrors, ASwallowedLineIsNamedEvenIfTheProgramCompiles) {
  const Explanation found =
      explained(totals_program("total++;  // undone below \\\ntotal--;"), Verdict::wrong_answer);
  EXPECT_EQ(found.kind, "backslash-comment");
  EXPECT_EQ(found.line, body_line);
}

}  // namespace
}  // namespace judge::testing
