#include "tests/languages/learner.hpp"
#include "tests/support/saved_as.hpp"
#include "tests/support/sum_problem.hpp"

namespace judge::testing {
namespace {

using SavedSources = Learner;

struct Saving {
  std::string encoding;
  std::string mark;
  std::string word;
};

// In the three double-byte encodings, the word's last byte is that of a backslash.
const Saving savings[] = {{"UTF-8", "\ufeff", "中文"},    {"UTF-16LE", "\ufeff", "中文"},
                          {"UTF-16BE", "\ufeff", "中文"}, {"GBK", "", "中文運算過程誠"},
                          {"BIG5", "", "成功"},           {"CP932", "", "表"},
                          {"ISO-8859-1", "", "café"}};

std::string saved(const Saving& saving, const std::string& text) {
  return saved_as(saving.encoding,
                  saving.mark + replace_all(replace_all(text, "WORD", saving.word), "\n", "\r\n"));
}

TEST_F(SavedSources, RunAsTheCleanFileDoes) {
  const SourceFile programs[] = {
      {"a b.C", "#include <stdio.h>\nint main() { // WORD\nputs(\"WORD\");\n}\n"},
      {"解.CPP", "#include <stdio.h>\nint main() { // WORD\nputs(\"WORD\");\n}\n"},
      {"-o.PY", "# coding: ascii\n# WORD\nprint('WORD')\n"}};
  for (const auto& [name, text] : programs) {
    for (const Saving& saving : savings) {
      EXPECT_EQ(output_of({{name, saved(saving, text)}}), saving.word + "\n") << name;
    }
  }
}

TEST_F(SavedSources, AnImportedModuleMayDeclareItsOldEncoding) {
  EXPECT_EQ(output_of({{"main.py", "import word"},
                       {"word.py", saved_as("GBK", "#!python\n# coding=gbk\nprint('中文')")}}),
            "中文\n");
}

TEST_F(SavedSources, TheHistoryShowsReadableText) {
  const std::string bytes = saved_as("BIG5", "// 成功\r\n" + right_sum);
  const fs::path file = here_.files.write("第 1 周/解 答.CPP", bytes);
  EXPECT_EQ(read_source(file, here_.judge().languages()).files.at(0).bytes, bytes);
  const Ended graded = here_.run({"grade", write_sum_problem(here_.files), file});
  EXPECT_EQ(graded.status, 0) << graded.output << graded.errors;
  EXPECT_THAT(here_.run({"history", "1"}).output, HasSubstr("// 成功\n"));
}

TEST_F(SavedSources, CompilerMessagesNameTheLearnersFileAndLine) {
  const SourceFile broken{"第 1 题.CPP", saved(savings[1], "// WORD\n\nint a = b;\n")};
  EXPECT_THAT(ran({broken}).outcome.errors, ::testing::StartsWith("第 1 题.CPP:3:9: error"));
  EXPECT_THAT(ran({broken, {"main.cpp", "int main() {}"}}).outcome.errors,
              ::testing::StartsWith("第 1 题.CPP:3:9: error"));
}

TEST_F(SavedSources, AFolderIsOneProgramWithoutWhatToolsLeftInIt) {
  for (const std::string extension : {"c", "cpp"}) {
    const fs::path folder = "my 作业 " + extension;
    here_.files.write(folder / ("main." + extension),
                      "#include \"lib/seven.h\"\nint main() { return seven() - 7; }");
    here_.files.write(folder / "lib/seven.h", "int seven(void);");
    here_.files.write(folder / ("lib/seven." + extension), "int seven(void) { return 7; }");
    for (const char* litter : {"notes.txt", "._main.c", "venv/pyvenv.cfg", "venv/lib/pip.py"}) {
      here_.files.write(folder / litter, "litter");
    }
    const Source source = read_source(here_.files.path() / folder, here_.judge().languages());
    EXPECT_EQ(source.language, extension);
    EXPECT_EQ(ran_source(source).verdict, Verdict::accepted);
  }
}

TEST_F(SavedSources, NamesThatClashAreRefused) {
  for (const char* name : {"a.PY", "a.py/b.py", ".judge/launch.py"}) {
    EXPECT_THAT(message_of<BadInput>([&] { ran({{"a.py", "1"}, {name, "2"}}); }),
                HasSubstr("clashes with"));
  }
}

}  // namespace
}  // namespace judge::testing
