#include <rapidcheck/gtest.h>

#include "judge/base/csv.hpp"
#include "judge/base/errors.hpp"
#include "tests/support/checks.hpp"

namespace judge::testing {
namespace {

std::vector<Words> cells_in(std::string_view bytes) {
  std::vector<Words> rows;
  for (const CsvRow& row : read_csv(bytes, "roster.csv").rows) rows.push_back(row.cells);
  return rows;
}

std::string as_utf16(std::u16string_view text) {
  return "\xff\xfe" + std::string(reinterpret_cast<const char*>(text.data()), text.size() * 2);
}

TEST(CsvReading, AFileGivesTheSameCellsHoweverItWasSaved) {
  const std::vector<Words> expected = {{"name", "id"}, {"Li, Zoë", "7"}};
  for (const std::string& bytes : Words{
           "name,id\n\"Li, Zoë\",7\n", "\xef\xbb\xbf\"name\",id\r\n\"Li, Zoë\",7",
           "name;id\rLi, Zoë;7\r", "sep=;\nname;id\nLi, Zoë;7\n", "name|id\nLi, Zoë|7\n",
           "\n\nname , id\n,\n \n \"Li, Zoë\" ,7\n,\n", as_utf16(u"name\tid\r\nLi, Zoë\t7\r\n")}) {
    EXPECT_EQ(cells_in(bytes), expected) << bytes;
  }
}

TEST(CsvReading, WhatIsQuotedDoesNotChooseTheDelimiter) {
  EXPECT_EQ(cells_in("a,b\nx,\"1;2\n3;4\n5;6\"\n").back(), (Words{"x", "1;2\n3;4\n5;6"}));
}

TEST(CsvReading, RowsKnowTheirLines) {
  const Csv csv = read_csv("a,b\n\n\"1\n2\",3\n4,5\n", "roster.csv");
  ASSERT_EQ(csv.rows.size(), 3);
  EXPECT_EQ(csv.rows[1].line, 3);
  EXPECT_EQ(csv.rows[2].line, 5);
  EXPECT_EQ(csv.rows[2].cell(7), "");
}

TEST(CsvReading, RefusalsNameTheirCause) {
  const auto refusal = [](const std::string& bytes) {
    return message_of<BadInput>([&] { cells_in(bytes); });
  };
  EXPECT_THAT(refusal("a,b\n1,\"2\n3,4\n"), HasSubstr("line 2 opens a quotation mark"));
  EXPECT_THAT(refusal({"PK\3\4\0\0", 6}), HasSubstr("save it as CSV"));
  EXPECT_THAT(refusal(std::string(largest_csv.count + 1, 'a')), HasSubstr("limit of 16"));
}

TEST(CsvReading, AnEditLeavesEveryOtherByte) {
  EXPECT_EQ(edit_csv("\xef\xbb\xbf\"a;\";b;c\r\n\r\n \"\xd5\xc5\" ;\"\";x\r\nshort", ';',
                     {{3, 1, "9,5"}, {4, 2, "1"}, {4, 3, "2"}, {1, 0, "z"}}),
            "\xef\xbb\xbfz;b;c\r\n\r\n \"\xd5\xc5\" ;\"9,5\";x\r\nshort;;1;2");
  EXPECT_EQ(edit_csv(as_utf16(u"张,b\r\n1,\r\n"), ',', {{2, 1, "5"}}), "\xef\xbb\xbf张,b\n1,5\n");
}

RC_GTEST_PROP(CsvReading, WhatIsWrittenIsReadBack, ()) {
  const auto inside = rc::gen::container<std::string>(rc::gen::elementOf(std::string("a,;\"\n ")));
  std::vector<Words> rows(*rc::gen::inRange(1, 5));
  std::string bytes;
  for (Words& row : rows) {
    row = {"x" + *inside + "x", "y" + *inside + "y"};
    bytes += csv_row(row);
  }
  RC_ASSERT(cells_in("a,b\r\n" + bytes).back() == rows.back());
}

}  // namespace
}  // namespace judge::testing
