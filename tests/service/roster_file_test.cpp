#include "judge/service/roster_file.hpp"

#include "judge/base/errors.hpp"
#include "tests/support/checks.hpp"

namespace judge::testing {
namespace {

std::string roster_in(const std::string& bytes) {
  std::string text;
  for (const RosterRow& row : read_roster_file(bytes)) {
    text += row.login + "/" + row.full_name + "/" + row.id + " ";
  }
  return text;
}

TEST(RosterFile, ReadsTheSameHoweverItWasSaved) {
  for (const char* file :
       {"name,id\nZoë Li,007\nBo,8\n", "\xef\xbb\xbfName,ID\r\nZoë Li,007\r\nBo,8",
        "Class 3B;\n\nStudent ID;Full name\n 007 ;\"Zoë Li\"\n;\n8;Bo\n",
        "First name\tSurname\tID number\nZoë\tLi\t007\nBo\t\t8\n",
        "姓名,学号\nZoë Li,007\n姓名,学号\nBo,8\n"}) {
    EXPECT_EQ(roster_in(file), "007/Zoë Li/007 8/Bo/8 ") << file;
  }
}

TEST(RosterFile, TakesTheLoginFromTheBestColumnThatHasOne) {
  EXPECT_EQ(roster_in("name,email,id,username\nA,a@x,1,ua\nB,b@x,2,\nC,c@x,,\nD,,,\n"),
            "ua/A/1 2/B/2 c@x/C/ D/D/ ");
  EXPECT_EQ(
      roster_in(
          "Student,ID,SIS User ID,SIS Login ID\n  Points Possible,,,\n\"Li, Mei\",5,s5,mli\n"),
      "mli/Li, Mei/s5 ");
}

TEST(RosterFile, AFileWithNoHeaderIsRefused) {
  EXPECT_THAT(message_of<BadInput>([] { read_roster_file("Zoë,007\n"); }), HasSubstr("header row"));
  EXPECT_THROW(read_roster_file(""), BadInput);
}

}  // namespace
}  // namespace judge::testing
