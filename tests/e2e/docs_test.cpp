// The commands and links that the README and the guides show.
#include <regex>

#include "tests/e2e/command_line.hpp"
#include "tests/support/archives.hpp"

namespace judge::testing {
namespace {

Words pages() { return expand_patterns({source_folder() / "*.md", source_folder() / "docs/*.md"}); }

// The arguments of each call of `judge` in a fenced block.
Words calls_in(const fs::path& page) {
  const std::regex call(R"(^(?:\$ )?(?:\w+=\S+ )*(?:judge|scripts/run) ([a-z][^#]*))");
  Words calls;
  bool fenced = false;
  for (const std::string& line : split_lines(replace_all(content_of(page), "\\\n", ""))) {
    if (line.starts_with("```")) fenced = !fenced;
    if (std::smatch found; fenced && std::regex_search(line, found, call))
      calls.push_back(found[1]);
  }
  return calls;
}

// These wait for ever, need another machine or take long, and have tests of their own.
bool is_only_looked_up(const Words& words) {
  return has({"serve", "worker", "prepare"}, words[0]) || has(words, "--server");
}

class Docs : public CommandLine {
 protected:
  Docs() {
    const fs::path solutions = source_folder() / "reference";
    fs::create_directory_symlink(solutions, here_.files.path() / "reference");
    fs::create_directory(here_.files.path() / "backups");
    const std::string solution = content_of(solutions / "pond-count/bfs.cpp");
    for (const char* name : {"main.cpp", "my_attempt.cpp", "skeleton.cpp"})
      here_.files.write(name, solution);
    here_.files.write("submissions.zip", zip_of({{"mei_4711_1_pond-count.cpp", solution}}));
    here_.files.write("input.txt", "1 1\nW\n");
    here_.files.write("answer.cpp", right_sum);
    here_.files.write("sum.zip", zip_of({{"1.in", "1 2\n"}, {"1.out", "3\n"}}));
    here_.files.write("contest/radar/data/secret/1.in", "1 2\n");
    here_.files.write("contest/radar/data/secret/1.ans", "3\n");
    here_.files.write("exported.csv",
                      "Student,ID,Section,Week 1 (7)\n    Points Possible,,,10\nMei,4711,A,\n");
  }

  Ended in_shell(const std::string& call) const {
    Launch launch = here_.launch({});
    launch.environment["HOME"] = here_.files.path();
    launch.words = {"bash", "-c", "\"$0\" " + replace_all(call, " /", " ./"), launch.words[0]};
    return run_process(launch);
  }
};

TEST_F(Docs, EveryCommandThatTheyShowRuns) {
  int count = 0;
  for (const std::string& page : pages()) {
    for (const std::string& call : calls_in(page)) {
      ++count;
      const Words words = split_words(call);
      if (!is_only_looked_up(words)) {
        // Applying a rejudge needs one with something in it.
        if (has(words, "--apply")) judge("rejudge --all");
        const Ended ended = in_shell(call);
        EXPECT_LE(ended.status, 1) << page << ": " << call << "\n" << ended.errors;
        continue;
      }
      const Ended help = judge(words[0] + " --help");
      EXPECT_EQ(help.status, 0) << call;
      for (const std::string& word : words) {
        EXPECT_TRUE(!word.starts_with("--") || help.output.contains(word + " ")) << call;
      }
    }
  }
  EXPECT_GT(count, 15);
}

TEST(DocLinks, LeadToFilesThatExist) {
  const std::regex link(R"(\]\(([\w./-]+)[#)])");
  for (const fs::path page : pages()) {
    const std::string text = content_of(page);
    for (std::sregex_iterator at(text.begin(), text.end(), link), end; at != end; ++at) {
      EXPECT_TRUE(fs::exists(page.parent_path() / at->str(1))) << page << ": " << at->str(1);
    }
  }
}

}  // namespace
}  // namespace judge::testing
