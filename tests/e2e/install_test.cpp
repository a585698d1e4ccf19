#include "tests/e2e/command_line.hpp"

namespace judge::testing {
namespace {

class Installed : public CommandLine {
 protected:
  void SetUp() override {
    const Ended ended = run_process({{"cmake", "--install", build_folder(), "--prefix", prefix_}});
    ASSERT_EQ(ended.status, 0) << ended.errors;
  }

  Ended installed(const Words& arguments) const {
    Launch launch = here_.launch(arguments);
    launch.words[0] = prefix_ / "bin/judge";
    launch.environment["JUDGE_PROBLEMS"] = "";
    return run_process(launch);
  }

  std::string completions(const std::string& line) const {
    const std::string script = R"(source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                                  _judge "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}")";
    Launch launch = here_.launch({});
    launch.words = Words{"bash", "-c", script, prefix_ / "share/bash-completion/completions/judge",
                         prefix_ / "bin/judge"} +
                   split_words(line);
    return std::string(trim(run_process(launch).output));
  }

  const fs::path prefix_ = here_.files.path() / "prefix";
};

TEST_F(Installed, GradesFromItsOwnFilesAndHidesItsSolutions) {
  const fs::path solution = prefix_ / "share/judge/reference/pond-count/union_find.cpp";
  EXPECT_EQ(installed({"grade", "pond-count", solution}).status, 0);
  here_.files.write("a.cpp", "#include \"" + solution.string() + "\"\n");
  EXPECT_THAT(installed({"grade", "pond-count", "a.cpp"}).output, HasSubstr("Compile error"));

  fs::remove_all(prefix_ / "share/judge/problems/castle");
  EXPECT_EQ(installed({"statement", "castle"}).status, 2);
}

TEST_F(Installed, HasAManualPageAndCompletion) {
  EXPECT_THAT(content_of(prefix_ / "share/man/man1/judge.1"), HasSubstr(R"(\-\-all\-tests)"));
  EXPECT_EQ(completions("hist"), "history");
  EXPECT_EQ(completions("grade pond"), "pond-count");
  EXPECT_EQ(completions("grade castle a.cpp --no"), "--no-explain");
}

}  // namespace
}  // namespace judge::testing
