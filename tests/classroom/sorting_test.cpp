#include <rapidcheck/gtest.h>

#include "judge/classroom/hand_ins.hpp"
#include "tests/support/archives.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/installation.hpp"

namespace judge::testing {
namespace {

using ::testing::ElementsAre;

// Each call gives a program unlike the others.
std::string any_program(const std::string& before = "") {
  static int count = 0;
  return before + "\nint main() { return " + std::to_string(++count) + "; }";
}

class Sorting : public ::testing::Test {
 protected:
  // For each student, `name/id:` and then their files or state for each problem.
  Words sorted(const NamedBytes& files) {
    const Languages& languages = here_.judge().languages();
    static const std::vector<Problem> course = here_.judge().course().problems();
    std::vector<Problem> asked;
    for (const std::string& slug : asked_) asked.push_back(here_.judge().course().find(slug));
    found_ = sort_hand_ins(read_download(File::in_memory(zip_of(files)), "class.zip", languages),
                           {asked, course}, languages, choices_);
    Words lines;
    for (const Member& member : found_.members) {
      Words cells;
      for (const Work& work : member.works) {
        Words names;
        for (const SourceFile& file : work.source.files) names.push_back(file.name);
        const Words states = {"missing", join(names, "+"), "ambiguous", "unreadable"};
        cells.push_back(states.at(static_cast<int>(work.state)) + (work.late ? " late" : ""));
      }
      lines.push_back(member.name + "/" + member.id + ": " + join(cells, ", "));
    }
    return lines;
  }

  Words sorted_paths(const Words& paths) {
    NamedBytes files;
    for (const std::string& path : paths) files.emplace_back(path, any_program());
    return sorted(files);
  }

  std::string fate_of(const std::string& path) const {
    for (const Entry& entry : found_.entries) {
      const Words fates = {"skipped: ", "graded: ", "ambiguous: "};
      if (entry.path == path) return fates.at(static_cast<int>(entry.fate)) + entry.reason;
    }
    return "unlisted";
  }

  Installation here_;
  Words asked_ = {"pond-count", "castle"};
  SortingChoices choices_;
  HandIns found_;
};

TEST_F(Sorting, CanvasKeysOnTheUserId) {
  EXPECT_THAT(
      sorted_paths({"liwei_11_900_pond-count-2.cpp", "liwei_LATE_12_901_1097.cpp",
                    "liwei_LATE_12_902_Castle.CPP", "张三_13_903_城堡问题.cpp",
                    "van_dam_14_text.html", "LATE_anon_Xy3kq_904_castle.cpp"}),
      ElementsAre("anon/Xy3kq: missing, castle.cpp late", "liwei/11: pond-count-2.cpp, missing",
                  "liwei/12: 1097.cpp late, Castle.CPP late", "van_dam/14: missing, missing",
                  "张三/13: missing, 城堡问题.cpp"));
  EXPECT_EQ(found_.platform, Platform::canvas);
}

TEST_F(Sorting, RenamedUploadsGetTheirNamesBack) {
  asked_ = {"castle"};
  EXPECT_THAT(
      sorted({{"a_1_10_main-1.cpp", any_program("#include \"list.h\"\n#include \"a.test.h\"")},
              {"a_1_11_list-1.h", "int size();"},
              {"a_1_12_list-1.cpp", "int size() { return 0; }"},
              {"a_1_13_a-1.test.h", "int b;"},
              {"b_2_14_Main-2.java", "class Main { static void main(String[] a) {} }"},
              {"c_3_15_part-1.cpp", any_program("#include \"part-1.h\"")},
              {"c_3_16_part-1.h", "int c;"},
              {"d_4_17_castle.cpp", any_program()},
              {"d_4_18_castle-1.cpp", any_program()},
              {"e_5_19_part-1.cpp", any_program()},
              {"e_5_20_part-2.cpp", any_program()},
              {"f_6_21_main-1.py", "from grid import walk\nwalk()"},
              {"f_6_22_grid-3.py", "def walk(): pass"}}),
      ElementsAre("a/1: main-1.cpp+list.h+a.test.h+list-1.cpp", "b/2: Main.java",
                  "c/3: part-1.cpp+part-1.h", "d/4: castle-1.cpp", "e/5: ambiguous",
                  "f/6: main-1.py+grid.py"));
  EXPECT_EQ(found_.members[0].works[0].remarks.at(0), "list-1.h is read as list.h");
  EXPECT_EQ(fate_of("d_4_17_castle.cpp"), "skipped: uploaded again as castle-1.cpp");
}

TEST_F(Sorting, MoodleIsReadInFoldersOrFlat) {
  EXPECT_THAT(sorted_paths({"hw/Zoë Li_7_assignsubmission_file/Counting Ponds/main.cpp",
                            "hw/Zoë Li_8_assignsubmission_file_/the_castle.cpp",
                            "hw/Bo Castle_9_assignsubmission_file_PondCount.cpp",
                            "hw/Bo Castle_9_assignsubmission_onlinetext/onlinetext.html"}),
              ElementsAre("Bo Castle/9: PondCount.cpp, missing", "Zoë Li/7: main.cpp, missing",
                          "Zoë Li/8: missing, the_castle.cpp"));
}

TEST_F(Sorting, BlackboardCountsTheLastAttemptAtEachProblem) {
  const std::string first = "Lab_2_j_doe_attempt_2026-10-01-09-00-00";
  const std::string second = "Lab_2_j_doe_attempt_2026-10-02-09-00-00";
  EXPECT_THAT(
      sorted({{first + "_castle.cpp", any_program()},
              {first + "_1097.cpp", any_program()},
              {second + "_castle2.cpp", any_program()},
              {second + ".txt", "Name: Jo (Jay) Doe (j_doe)\r\nAssignment: Lab 2\r\n"},
              {"Lab_2_kim_attempt_2026-10-01-09-00-00_castle.cpp", any_program()}}),
      ElementsAre("Jo (Jay) Doe/j_doe: 1097.cpp, castle2.cpp", "kim/kim: missing, castle.cpp"));
  EXPECT_EQ(fate_of(first + "_castle.cpp"), "skipped: from an earlier attempt");
  EXPECT_EQ(fate_of(second + ".txt"), "skipped: Blackboard's receipt");
}

TEST_F(Sorting, FoldersMayBeWrappedAndHoldProjects) {
  EXPECT_THAT(
      sorted({{"w/c/ann/castle/src/main.cpp", any_program("#include \"Grid.h\"\nint x = rooms();")},
              {"w/c/ann/castle/include/grid.h", "int rooms();"},
              {"w/c/ann/castle/src/walls.cpp", "int rooms() { return 1; }"},
              {"w/c/ann/castle/src/notes.cpp", "remember to test this"},
              {"w/c/ann/castle/build/CMakeFiles/3/id.cpp", any_program()},
              {"w/c/ann/castle/castle.exe", {"MZ\0\0", 4}},
              {"w/c/ann/1097/main.cpp", any_program("#include \"grid.h\"")},
              {"w/c/ann/1097/grid.h", "int ponds;"},
              {"w/c/1097/work.zip", zip_of({{"in.zip", zip_of({{"castle.cpp", any_program()}})}})},
              {"w/c/starter.cpp", any_program()},
              {"w/readme.txt", "Hello"},
              {"__MACOSX/w/c/ann/._main.cpp", {"\0\5", 2}}}),
      ElementsAre("1097/1097: missing, castle.cpp",
                  "ann/ann: main.cpp+grid.h, main.cpp+Grid.h+walls.cpp"));
  EXPECT_EQ(found_.members[1].works[0].source.files.at(1).bytes, "int ponds;");
  EXPECT_THAT(fate_of("w/c/starter.cpp"), HasSubstr("ambiguous: its name does not say whose"));
  EXPECT_EQ(fate_of("w/c/ann/castle/src/notes.cpp"), "skipped: no program uses it");
  EXPECT_THAT(fate_of("__MACOSX/"), HasSubstr("skipped"));
}

TEST_F(Sorting, FilesMayBeNamedAfterTheirStudents) {
  EXPECT_THAT(sorted_paths({"Ann_pond_count.cpp", "ann-CASTLE.cpp", "张三池塘计数.cpp",
                            "AcWing1098_20231097.cpp", "newcastle.cpp", "castle.cpp"}),
              ElementsAre("20231097/20231097: missing, AcWing1098_20231097.cpp",
                          "Ann/ann: Ann_pond_count.cpp, ann-CASTLE.cpp",
                          "newcastle/newcastle: ambiguous, ambiguous",
                          "张三/张三: 张三池塘计数.cpp, missing"));
  EXPECT_THAT(fate_of("castle.cpp"), HasSubstr("ambiguous"));
}

TEST_F(Sorting, AFolderPerProblemAndAClassOfOneAreUnderstood) {
  EXPECT_THAT(sorted_paths({"hw/castle/ann.cpp", "hw/castle/bo.cpp", "hw/1097/ann.cpp"}),
              ElementsAre("ann/ann: ann.cpp, ann.cpp", "bo/bo: missing, bo.cpp"));
  EXPECT_THAT(sorted_paths({"hw/ann/castle/main.cpp"}), ElementsAre("ann/ann: missing, main.cpp"));
}

TEST_F(Sorting, WorkOnAnotherProblemIsNotTakenForThisOne) {
  asked_ = {"maze-reach"};
  EXPECT_THAT(sorted_paths({"a/迷宫问题.cpp", "b/迷宫.cpp", "b/scratch.cpp", "c/anything.cpp"}),
              ElementsAre("a/a: missing", "b/b: 迷宫.cpp", "c/c: anything.cpp"));
  EXPECT_EQ(fate_of("a/迷宫问题.cpp"), "skipped: it is for maze-route, which was not asked for");
}

TEST_F(Sorting, TheTeacherSettlesWhatIsAmbiguous) {
  const Words paths = {"a/castle.cpp", "a/castle (1).cpp", "b/q1.cpp"};
  EXPECT_THAT(sorted_paths(paths),
              ElementsAre("a/a: missing, ambiguous", "b/b: ambiguous, ambiguous"));
  choices_.assigned = {{"a/castle (1).cpp", "castle"}, {"b/q1.cpp", "pond-count"}};
  EXPECT_THAT(sorted_paths(paths),
              ElementsAre("a/a: missing, castle (1).cpp", "b/b: q1.cpp, missing"));
  choices_.assigned = {{"b/q2.cpp", "castle"}};
  EXPECT_THAT(message_of<BadInput>([&] { sorted_paths(paths); }), HasSubstr("b/q1.cpp"));
}

TEST_F(Sorting, ABrokenFileSpoilsOnlyItsOwnRow) {
  std::string deep = zip_of({{"castle.cpp", any_program()}});
  for (int i = 0; i < 3; ++i) deep = zip_of({{"z.zip", deep}});
  EXPECT_THAT(
      sorted({{"a/work.zip", "PK cut short"},
              {"b/work.zip", zip_of({{"castle.cpp", any_program()}, {"../c/1097.cpp", "x"}})},
              {"c/castle.cpp", any_program()},
              {"d/castle.cpp",
               {"\x7f"
                "ELF\0\0\0",
                7}},
              {"e/castle.docx", "words"},
              {"f/castle.cpp", " \n"},
              {"g/castle.cpp", std::string(mib(2).count, ' ')},
              {"h/z.zip", deep}}),
      ElementsAre("a/a: unreadable, unreadable", "b/b: unreadable, unreadable",
                  "c/c: missing, castle.cpp", "d/d: missing, unreadable",
                  "e/e: missing, unreadable", "f/f: missing, unreadable",
                  "g/g: missing, unreadable", "h/h: unreadable, unreadable"));
  EXPECT_THAT(fate_of("b/work.zip"), HasSubstr("leads out of its folder"));
}

TEST_F(Sorting, AFolderOnDiskIsReadWithoutFollowingLinks) {
  here_.files.write("class/\xd5\xc5\xc8\xfd/castle.cpp", any_program());
  const fs::path own = here_.files.write("class/\xc0\xee\xcb\xc4/castle.cpp", any_program());
  fs::create_directories(here_.files.path() / "class/bo");
  fs::create_symlink(own, here_.files.path() / "class/bo/castle.cpp");
  const auto entries = read_download(here_.files.path() / "class", here_.judge().languages());
  ASSERT_EQ(entries.size(), 3);
  EXPECT_THAT(entries[0].reason, HasSubstr("a link"));
  EXPECT_EQ(entries[1].path, "张三/castle.cpp");
  EXPECT_EQ(entries[2].path, "李四/castle.cpp");
}

RC_GTEST_FIXTURE_PROP(Sorting, EveryEntryHasAReasonAndNoneHasTwoOwners, ()) {
  const auto piece = rc::gen::elementOf(Words{"ann", "bo", "_", "_1_2_", "/", "castle", "1097",
                                              "-1", "_7_assignsubmission_file", "LATE", " ", "张"});
  std::set<std::string> paths;
  for (int count = *rc::gen::inRange(1, 8); count > 0; --count) {
    paths.insert("x" + join(*rc::gen::container<Words>(4, piece), "") +
                 *rc::gen::elementOf(Words{"a.cpp", "a.h", "a.py", "a.txt", "a.zip"}));
  }
  try {
    sorted_paths({paths.begin(), paths.end()});
  } catch (const BadInput&) {
    RC_DISCARD("no student, or a path twice");
  }
  RC_ASSERT(found_.entries.size() == paths.size());
  for (const Entry& entry : found_.entries) RC_ASSERT(!entry.reason.empty());
  std::map<std::string, std::string> owners;
  for (const Member& member : found_.members) {
    for (const Work& work : member.works) {
      for (const std::string& path : work.paths) {
        RC_ASSERT(owners.try_emplace(path, member.id).first->second == member.id);
      }
    }
  }
}

}  // namespace
}  // namespace judge::testing
