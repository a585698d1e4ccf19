#include "tests/languages/learner.hpp"

namespace judge::testing {
namespace {

using OwnLanguage = Learner;

std::string example_in_the_manual() {
  const std::string page = content_of(source_folder() / "docs/languages.md");
  const std::size_t start = page.find("rust:\n");
  return page.substr(start, page.find("```", start) - start);
}

TEST_F(OwnLanguage, TheManualsRustEntryWorks) {
  if (!fs::exists("/usr/bin/rustc")) GTEST_SKIP() << "the package rustc is not installed";
  here_.files.write("data/languages.yaml", example_in_the_manual());
  const SourceFile program{"my sum.rs", R"(fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    println!("{}", line.split_whitespace().map(|n| n.parse::<i64>().unwrap()).sum::<i64>());
  })"};
  EXPECT_EQ(output_of({program}, "1 2\n"), "3\n");
  const Trial trial = ran({program}, "x\n");
  EXPECT_EQ(trial.reason, "uncaught panic");
  EXPECT_THAT(trial.outcome.errors, HasSubstr("my sum.rs:4"));
}

TEST_F(OwnLanguage, MayBringItsOwnFilesAndEnvironment) {
  here_.files.write("data/shout.py",
                    "import os\nprint(os.environ['WORD'], open('submission.txt').read())");
  here_.files.write("data/languages.yaml", R"(text: {name: Text, extensions: .txt, files: shout.py,
    environment: WORD=hello, compile: "true", keep: "*", run: python3 .judge/shout.py})");
  EXPECT_EQ(output_of({{"a.txt", "there"}}), "hello there\n");
}

TEST_F(OwnLanguage, OneThatIsNotInstalledNamesItsPackage) {
  here_.files.write("data/languages.yaml",
                    "odd: {name: Odd, package: odd-lang, extensions: .odd, compile: oddc}");
  const Ended ended = here_.run({"run", here_.files.write("a.odd", "1")});
  EXPECT_GT(ended.status, 1);
  EXPECT_THAT(ended.errors, HasSubstr("apt-get install odd-lang"));
}

TEST_F(OwnLanguage, EveryFaultOfAnEntryIsGivenWithItsLine) {
  here_.files.write("data/languages.yaml",
                    "odd:\n  name: Odd\n  extensions: odd\n  files: lost.py\n  environment: A\n");
  const std::string message = message_of<BadSpec>([&] { here_.judge().languages(); });
  for (const char* part : {"yaml:3:", "yaml:4:", "yaml:5:", "compile"}) {
    EXPECT_THAT(message, HasSubstr(part));
  }
}

TEST_F(OwnLanguage, AStatementShowsEachLanguagesLimits) {
  EXPECT_THAT(here_.run({"statement", "pond-count"}).output,
              ::testing::ContainsRegex("Java +7 ?s +384 ?MiB"));
}

}  // namespace
}  // namespace judge::testing
