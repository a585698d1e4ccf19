#include <algorithm>
#include <set>

#include "judge/authoring/verify.hpp"
#include "judge/problem/documents.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"

namespace judge::testing {
namespace {

// Each slug with its AcWing number, in teaching order.
const Words syllabus = {"pond-count 1097",
                        "castle 1098",
                        "peaks-valleys 1106",
                        "maze-route 1076",
                        "knight-cow 188",
                        "catch-cow 1100",
                        "matrix-distance 173",
                        "magic-board 1107",
                        "circuit-repair 175",
                        "string-rewrite 190",
                        "kth-shortest-walk 178",
                        "eight-puzzle 179",
                        "maze-reach 1112",
                        "red-black 1113",
                        "knight-tours 1116",
                        "word-chain 1117",
                        "coprime-groups 1118",
                        "cable-cars 165",
                        "sudoku 166",
                        "sticks 167",
                        "birthday-cake 168",
                        "addition-chain 170",
                        "gifts 171",
                        "book-sort 180",
                        "rotation-game 181"};

// A missing document falls back on the other tongue, and so comes out the same.
void expect_both_tongues(const auto& read) {
  EXPECT_NE(read(Tongue::english), read(Tongue::chinese));
}

TEST(BundledCourse, HoldsTheSyllabusInOrderWithEveryChapterIntroduced) {
  const Course course(source_folder() / "problems");
  Words listed;
  for (const Chapter& chapter : course.chapters()) {
    SCOPED_TRACE(chapter.id);
    expect_both_tongues([&](Tongue tongue) { return chapter.title.in(tongue); });
    expect_both_tongues([&](Tongue tongue) { return read_introduction(course, chapter, tongue); });
    for (const Problem& problem : chapter.problems) {
      listed.push_back(join(Words{problem.slug} + problem.aliases, " "));
    }
  }
  EXPECT_EQ(listed, syllabus);
}

class BundledProblem : public ::testing::TestWithParam<std::string> {
 protected:
  Installation here_;
  const Problem problem_ = here_.judge().course().find(split_words(GetParam())[0]);
};

TEST_P(BundledProblem, IsComplete) {
  expect_both_tongues([&](Tongue tongue) { return problem_.title.in(tongue); });
  expect_both_tongues([&](Tongue tongue) { return read_statement(problem_, tongue); });
  expect_both_tongues([&](Tongue tongue) { return read_editorial(problem_, tongue); });
  std::set<fs::path> listed;
  int wrong = 0;
  for (const Solution& solution : problem_.solutions) {
    listed.insert(solution.file);
    if (solution.is_right()) continue;
    ++wrong;
    expect_both_tongues([&](Tongue tongue) { return solution.hint.in(tongue); });
  }
  EXPECT_GE(wrong, 3);
  for (const fs::path& file :
       fs::recursive_directory_iterator(problem_.reference().file.parent_path())) {
    EXPECT_TRUE(file.extension() != ".cpp" || listed.contains(file))
        << file << " is not in the spec";
  }
}

// scripts/checks/course adds the skipped rules, more seeds and the mutants.
TEST_P(BundledProblem, GivesEverySolutionItsVerdict) {
  const Verification verification =
      verify(*here_.judge().open(problem_), {.library = here_.settings.problems,
                                             .secret = "course",
                                             .skipped = {"agreement", "margin", "repeatable"}});
  for (const Finding& finding : verification.findings) {
    ADD_FAILURE() << to_string(finding.diagnostic) << "\n" << finding.detail;
  }
  EXPECT_EQ(verification.solutions.size(),
            std::ranges::count_if(problem_.solutions,
                                  [](const Solution& solution) { return !solution.small_only; }));
}

INSTANTIATE_TEST_SUITE_P(Course, BundledProblem, ::testing::ValuesIn(syllabus),
                         [](const auto& each) {
                           return replace_all(split_words(each.param)[0], "-", "_");
                         });

}  // namespace
}  // namespace judge::testing
