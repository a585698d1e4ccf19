// The course's three checkers, against malformed and sly outputs.
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"

namespace judge::testing {
namespace {

using namespace std::string_literals;

class CourseChecker : public ::testing::Test {
 protected:
  void use(const std::string& slug, const std::string& input, const std::string& answer) {
    workshop_ = here_.judge().open(here_.judge().course().find(slug));
    input_ = File::in_memory(input);
    answer_ = File::in_memory(answer);
  }

  std::optional<std::string> objection(const std::string& output) {
    return workshop_->check(input_, answer_, File::in_memory(output), "here");
  }

  void accepts(const Words& outputs) {
    for (const std::string& output : outputs) EXPECT_EQ(objection(output), std::nullopt) << output;
  }

  /// Each output, for the reason beside it; and what no checker may accept.
  void rejects(const std::map<std::string, std::string>& outputs) {
    for (const auto& [output, reason] : outputs) {
      EXPECT_THAT(objection(output).value_or("accepted"), HasSubstr(reason)) << output;
    }
    const std::string answer = answer_.read_all();
    for (const std::string& output : {""s, "\xff\xfe"s, "\0"s, answer + "\0"s, answer + answer,
                                      "x " + answer, std::string(1 << 22, '1')}) {
      EXPECT_LT(objection(output).value().size(), 200);
    }
  }

  void blames_the_reference_for(const std::string& output) {
    EXPECT_THROW(objection(output), ProblemFault);
  }

 private:
  Installation here_;
  std::unique_ptr<Workshop> workshop_;
  File input_;
  File answer_;
};

TEST_F(CourseChecker, MazeRoute) {
  const std::string maze = "3\n0 0 0\n0 1 0\n0 0 0\n";
  const std::string route = "0 0\n0 1\n0 2\n1 2\n2 2\n";
  use("maze-route", maze, route);
  accepts({route, "0 0 1 0 2 0 2 1 2 2", "0 0 \r\n1 0\r\n2 0\r\n2 1\r\n2 2\r\n\r\n"});
  rejects({{"0 0 0 1 1 1 1 2 2 2", "(1, 1) is a wall"},
           {"0 0 0 1 1 2 2 2", "not one step"},
           {"0 0 0 0 0 2 1 2 2 2", "not one step"},
           {"0 0 2 2", "not one step"},
           {"2 2 1 2 0 2 0 1 0 0", "starts at (2, 2)"},
           {"0 0 1 0 0 0 0 1 0 2", "ends at (0, 2)"},
           {"0 0 1 0 0 0 0 1 0 2 1 2 2 2", "takes 6 steps, but 4"},
           {"0 0 -1 0", "expected a row"},
           {"0 0 0 1 0 2 0 3", "expected a column"},
           {"0 0 0 4294967297 0 2 1 2 2 2", "expected a column"},
           {"0 0 0 1 0 2 1 2 2 2 2", "expected a column"},
           {"(0, 0)", "expected a row"}});
  use("maze-route", maze, "0 0 1 0 " + route);
  blames_the_reference_for(route);
  use("maze-route", "1\n0\n", "0 0\n");
  accepts({"0 0"});
  rejects({{"0", "expected a column"}});
}

TEST_F(CourseChecker, EightPuzzle) {
  use("eight-puzzle", "1 2 3 4 x 8 7 6 5\n", "rdlurd\n");
  accepts({"rdlurd", "druldr \r\n"});
  rejects({{"unsolvable", "can be solved"},
           {"RDLURD", "move 1 is not u, d, l or r"},
           {"r d l u r d", "do not end on the goal"},
           {"lurdlu", "do not end on the goal"},
           {"rrlurd", "move 2 takes the gap out"},
           {"uudddd", "move 2 takes the gap out"},
           {"rdlurdud", "takes 8 moves, but 6"}});
  use("eight-puzzle", "1 2 3 4 x 8 7 6 5\n", "rdlurdud\n");
  blames_the_reference_for("rdlurd");
  use("eight-puzzle", "2 1 3 4 5 6 7 8 x\n", "unsolvable\n");
  accepts({"unsolvable"});
  rejects({{"Unsolvable", "move 1 is not"}, {"ud", "do not end on the goal"}});
  use("eight-puzzle", "1 2 3 4 5 6 7 8 x\n", "\n");
  accepts({"", "\n"});
  EXPECT_NE(objection("ud"), std::nullopt);
  EXPECT_NE(objection("unsolvable"), std::nullopt);
}

TEST_F(CourseChecker, AdditionChain) {
  use("addition-chain", "1\n15\n0\n", "1\n1 2 4 5 10 15\n");
  accepts({"1\n1 2 3 6 12 15\n", "1 1 2 3 6 9 15", "1 \r\n1 2 3 5 10 15 \r\n"});
  rejects({{"1\n1 2 3 6 7 14 15", "has 7 terms, but 6"},
           {"1\n1 2 4 8 14 15", "14 is not a sum"},
           {"1\n1 15", "15 is not a sum"},
           {"1\n1 2 4 3 7 15", "3 is not larger"},
           {"1\n1 2 2 3 6 15", "2 is not larger"},
           {"1\n3 6 9 12 15", "must start with 1"},
           {"1\n1 2 4 8 16 15", "from 1 to 15"},
           {"1\n1 2 3 6 12 4294967311", "from 1 to 15"},
           {"1\n1 2 3 6 12", "found the end of the file"},
           {"1\n", "found the end of the file"},
           {"1 2 3 6 12 15\n1\n", "must start with 1"},
           {"1\n1 2 3 6 12 15\n0\n", "expected the end of the output"}});
  use("addition-chain", "15\n0\n", "1 2 3 6 7 14 15\n");
  blames_the_reference_for("1 2 3 6 12 15");
}

}  // namespace
}  // namespace judge::testing
