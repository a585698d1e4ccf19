#include "judge/base/encoding.hpp"

#include <rapidcheck.h>

#include "judge/base/text.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/saved_as.hpp"

namespace judge::testing {
namespace {

void expect_comments_survive(const std::string& encoding, const Words& comments) {
  for (const std::string& comment : comments) {
    const std::string text = "int a;  // " + comment + "\nint b;\n";
    EXPECT_EQ(decode_text(saved_as(encoding, replace_all(text, "\n", "\r\n"))), text) << encoding;
  }
}

TEST(Encoding, ReadsUnicodeWithOrWithoutAMark) {
  const std::string text = "// 中文 😀\nint a;\n";
  for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
    EXPECT_EQ(decode_text(saved_as(encoding, text)), text) << encoding;
    EXPECT_EQ(decode_text(saved_as(encoding, "\ufeff" + text)), text) << encoding;
  }
}

TEST(Encoding, EveryLineEndBecomesANewline) { EXPECT_EQ(decode_text("a\r\nb\rc\n"), "a\nb\nc\n"); }

TEST(Encoding, ReadsGbk) {
  expect_comments_survive("GBK",
                          {"中文", "成功", "读入", "队列", "bfs搜索", "张伟", "剪枝：排除等效冗余",
                           "从起点开始广度优先搜索，记录每个格子的前驱，最后输出路径。"});
}

TEST(Encoding, ReadsBig5) {
  expect_comments_survive("BIG5", {"成功", "中文", "許", "讀入", "佇列", "bfs搜尋", "陳大文",
                                   "從起點開始廣度優先搜尋，記錄每個格子的前驅，最後輸出路徑。"});
}

TEST(Encoding, ReadsShiftJis) {
  expect_comments_survive("CP932", {"表", "可能", "ソ", "入力", "キュー", "改行は \\n です",
                                    "始点から幅優先探索を行い、最後に経路を出力する。"});
}

TEST(Encoding, ReadsWesternText) {
  expect_comments_survive("CP1252", {"café", "Zoë", "Größe", "Ángel", "Änderung", "don’t", "año",
                                     "½ × 2", "puts(\"café\\n\")", "déjà visité", "informação"});
}

TEST(Encoding, ReadsSentencesInOtherEncodings) {
  expect_comments_survive("CP1251", {"поиск в ширину от начальной клетки до выхода из лабиринта"});
  expect_comments_survive("EUC-KR", {"시작점에서 너비 우선 탐색을 하고 마지막에 경로를 출력한다"});
}

TEST(Encoding, NoCharacterEndingInABackslashByteJoinsLines) {
  for (int lead = 0x81; lead <= 0xfe; ++lead) {
    const std::string bytes = std::string("// ") + static_cast<char>(lead) + "\\\nint b;\n";
    const std::string text = decode_text(bytes).value_or("");
    EXPECT_THAT(text, ::testing::EndsWith("\nint b;\n")) << lead;
    EXPECT_THAT(text, Not(HasSubstr("\\"))) << lead;
  }
}

TEST(Encoding, AStrayByteSpoilsOnlyItself) {
  EXPECT_EQ(decode_text("广度优先\xe9\n"), "广度优先\ufffd\n");
  EXPECT_EQ(decode_text(saved_as("GBK", "广度优先") + "\xd6\n"), "广度优先\ufffd\n");
}

TEST(Encoding, ASixByteSequenceIsNotUtf8) {
  const std::string text = decode_text("个房间的面积都要重新 \xfd\x8c\x8c\x8c\x8c\x8c").value();
  EXPECT_EQ(valid_utf8(text), text);
}

TEST(Encoding, ABinaryFileIsNotText) {
  EXPECT_EQ(decode_text(std::string("\177ELF\2\1\1\0\0\0", 10)), std::nullopt);
}

TEST(Encoding, AnyBytesGiveUtf8WithTheSameLines) {
  EXPECT_TRUE(rc::check([](std::string comment) {
    std::erase_if(comment, [](char c) { return c == 0 || c == '\r' || c == '\n'; });
    const std::string text = decode_text("// " + comment + "\nint b;\n").value_or("");
    RC_ASSERT(valid_utf8(text) == text);
    RC_ASSERT(split_lines(text).size() == 2U);
    RC_ASSERT(text.ends_with("\nint b;\n"));
  }));
}

TEST(Encoding, PrintableSpellsOutWhatATerminalWouldObey) {
  EXPECT_EQ(printable("中\t\x1b[0m\xff\r\n"), "中\t\\x1b[0m\\xff\\r\n");
}

}  // namespace
}  // namespace judge::testing
