#include "judge/classroom/gradebook.hpp"

#include "tests/support/checks.hpp"

namespace judge::testing {
namespace {

using ::testing::ElementsAre;

const std::vector<Problem> two_problems = {{.slug = "ponds"}, {.slug = "castle"}};

// Each student's id and two scores, where -1 is ambiguous.
ClassResults class_of(Platform platform,
                      const std::vector<std::tuple<std::string, int, int>>& rows) {
  ClassResults results(two_problems, {.platform = platform}, Scoring::all_or_nothing);
  for (const auto& [id, first, second] : rows) {
    ClassRow& row = results.rows.emplace_back(ClassRow{id, "Li"});
    for (const int score : {first, second}) {
      Answer& answer = row.answers.emplace_back();
      answer.work.state = score < 0 ? Work::State::ambiguous : Work::State::found;
      const Judging judging{.result = {.verdict = Verdict::wrong_answer, .score = score}};
      if (score >= 0) answer.outcome.emplace(1, judging, results.scoring);
    }
  }
  return results;
}

Gradebook::Filled filled_in(const std::string& bytes, const ClassResults& results,
                            const std::string& column = "") {
  const Gradebook gradebook(bytes, "book.csv", {two_problems, {}}, column);
  gradebook.require_overlap(results);
  return gradebook.fill(results);
}

TEST(Gradebooks, CanvasGetsItsGradesAndNothingElseChanges) {
  const std::string head =
      "\xef\xbb\xbfStudent,ID,SIS User ID,Section,Quiz (1),\"Lab: Ponds, Castle (2)\",Final "
      "Score\r\n"
      ",,,,,Manual Posting,\r\n    Points Possible,,,,5.00,30.00,(read only)\r\n";
  const auto book = [&](const std::string& first, const std::string& second) {
    return head + "\"Li, Wei\",11,007,A,=1," + first + ",9\r\n\"Li, Wei\",12,008,A,," + second +
           ",\r\n\r\nEve,13,,A,,EX,\r\nBo,14,,A,,3,\r\nCy,15,,A,,,";
  };
  const Gradebook::Filled filled = filled_in(
      book("", "1.00"),
      class_of(Platform::canvas,
               {{"12", 100, 100}, {"11", 33, 0}, {"13", 0, 0}, {"14", 100, -1}, {"008", 0, 0}}));
  EXPECT_EQ(filled.bytes, book("4.95", "30"));
  EXPECT_THAT(filled.not_in_gradebook, ElementsAre("Li (008)"));
  EXPECT_THAT(filled.not_in_download, ElementsAre("Cy (line 9)"));
  EXPECT_THAT(filled.remarks, ElementsAre(HasSubstr("30 replaces 1.00"), HasSubstr("excused"),
                                          HasSubstr("no score")));
}

TEST(Gradebooks, EachProblemMayHaveAColumnAndTheDecimalMarkIsKept) {
  const std::string head = "Grades\nStudent;ID;Castle (1);ponds (2)\nPoints Possible;;10,00;5,00\n";
  EXPECT_EQ(filled_in(head + "Li;11;;\n", class_of(Platform::canvas, {{"11", 50, 100}})).bytes,
            head + "Li;11;10;\"2,5\"\n");
}

TEST(Gradebooks, AMoodleWorksheetIsMatchedByParticipant) {
  const auto sheet = [](const std::string& grade) {
    return "Identifier,\"Full name\",Grade,\"Maximum Grade\",\"Grade can be changed\"\n"
           "\"Participant 7\",Li," +
           grade + ",20.00,Yes\n\"Participant 8\",Li,,20.00,No\n";
  };
  const ClassResults results = class_of(Platform::moodle, {{"7", 100, 0}, {"8", 100, 0}});
  EXPECT_EQ(filled_in(sheet(""), results).bytes, sheet("10"));
  const std::string chinese = "识别码,全名,邮箱,状态,成绩,最高成绩,最后修改\n参与者7,李,a@b,已交,";
  EXPECT_EQ(filled_in(chinese + ",50.00,-", results, "成绩").bytes, chinese + "25,50.00,-");
}

TEST(Gradebooks, AFolderIsMatchedByAnIdInItsNameAndNeverByAName) {
  const std::string head = "Name,Student ID,Lab\nLi,2023002,\nLi,2023001,";
  const ClassResults results = class_of(Platform::folders, {{"2023001_Li", 100, 0}, {"Li", 0, 0}});
  EXPECT_EQ(filled_in(head, results, "lab").bytes, head + "50");
}

TEST(Gradebooks, AWorksheetsColumnsMayHaveBeenMoved) {
  const std::string head = "Maximum Grade,Full name,Identifier,Grade\n20.00,Li,Participant 11,";
  EXPECT_EQ(filled_in(head, class_of(Platform::moodle, {{"11", 100, 0}})).bytes, head + "10");
}

TEST(Gradebooks, DoubtIsRefusedWithItsCause) {
  const auto refusal = [](const std::string& bytes, Platform platform = Platform::canvas) {
    return message_of<BadInput>([&] { filled_in(bytes, class_of(platform, {{"11", 0, 0}})); });
  };
  EXPECT_THAT(refusal("Student,ID,A (1),B (2)\nLi,11,,"),
              HasSubstr("(--column). It has: A (1); B (2)"));
  EXPECT_THAT(refusal("Student,ID,Ponds (1)\nLi,11,"), HasSubstr("--column"));
  EXPECT_THAT(refusal("Student,A (1)\nLi,"), HasSubstr("no column is titled ID"));
  EXPECT_THAT(refusal("Student,ID,A (1)\nPoints Possible,,\"1,000\"\nLi,11,"),
              HasSubstr("`1,000`"));
  EXPECT_THAT(refusal("Student,ID,A (1)\nPoints Possible,,n/a\nLi,11,"), HasSubstr("`n/a`"));
  EXPECT_THAT(refusal("Student,ID,A (1)\nLi,11,", Platform::moodle),
              HasSubstr("grading worksheet"));
}

TEST(Gradebooks, OurOwnSheetKeepsFormulasAsTextAndDoubtAsBlank) {
  ClassResults results = class_of(Platform::canvas, {{"11", 100, -1}});
  results.rows[0].name = "=张(1)";
  EXPECT_EQ(grades_csv(results),
            "\xef\xbb\xbfStudent,Student ID,ponds,ponds verdict,castle,castle verdict,"
            "Total (all or nothing),Account,Notes\r\n'=张(1),11,100,WA,,ambiguous,,,\r\n");
}

}  // namespace
}  // namespace judge::testing
