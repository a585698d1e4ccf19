#include "judge/base/archive.hpp"

#include "judge/base/errors.hpp"
#include "tests/support/archives.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"
#include "tests/support/process.hpp"

namespace judge::testing {
namespace {

class Archives : public ::testing::Test {
 protected:
  NamedBytes files_in(const std::string& bytes) {
    NamedBytes files;
    ArchiveBudget budget = budget_;
    read_archive(File::in_memory(bytes), "class.zip", budget, [&](auto& path, auto& next) {
      std::string& content = files.emplace_back(path, "").second;
      for (std::string_view piece = next(); !piece.empty(); piece = next()) content += piece;
    });
    return files;
  }

  std::string refusal_of(const std::string& bytes) {
    return message_of<BadInput>([&] { files_in(bytes); });
  }

  // What a shell command prints, in a folder that holds `work/a.cpp`.
  std::string made_by(const std::string& command) {
    folder_.write("work/a.cpp", "int a;");
    const Ended ended = run_process({.words = {"sh", "-c", command}, .folder = folder_.path()});
    EXPECT_EQ(ended.status, 0) << ended.errors;
    return ended.output;
  }

  TemporaryFolder folder_;
  const ArchiveBudget budget_{mib(1), 10};
};

TEST_F(Archives, WhatIsZippedComesBack) {
  const NamedBytes files = {{"张伟/Zoë.cpp", std::string(200000, 'x')}, {"empty", ""}};
  EXPECT_EQ(files_in(zip_of(files)), files);
}

TEST_F(Archives, ThoseOfOtherToolsAreRead) {
  for (const char* command :
       {"tar c ./work", "tar cz work", "zip -qr - work", "zip -qr -Z bzip2 - work"}) {
    EXPECT_EQ(files_in(made_by(command)), (NamedBytes{{"work/a.cpp", "int a;"}})) << command;
  }
}

TEST_F(Archives, HostileOnesAreRefusedWithTheCause) {
  EXPECT_THAT(refusal_of(zip_of({{"a/../../b", "x"}})), HasSubstr("leads out of its folder"));
  EXPECT_THAT(refusal_of(zip_of({{"/b", "x"}})), HasSubstr("leads out of its folder"));
  EXPECT_THAT(refusal_of(zip_of({{"a", "x"}, {"./a", "y"}})), HasSubstr("in it twice"));
  EXPECT_THAT(refusal_of(made_by("ln work/a.cpp work/h; tar c work")), HasSubstr("is a link"));
  EXPECT_THAT(refusal_of(made_by("ln -s work s; zip -qy s.zip s; cat s.zip")), HasSubstr("a link"));
  EXPECT_THAT(refusal_of(zip_of(NamedBytes(1, {std::string(2000, 'a'), ""}))), HasSubstr("longer"));
}

TEST_F(Archives, DamagedAndEncryptedOnesAreRefusedWithTheCause) {
  const std::string whole = made_by("zip -q0 w.zip work/a.cpp; cat w.zip");
  EXPECT_THAT(refusal_of(whole.substr(0, whole.size() - 30)), HasSubstr("damaged"));
  EXPECT_THAT(refusal_of(replace_all(whole, "int a;", "int b;")), HasSubstr("damaged"));
  EXPECT_THAT(refusal_of("int main() {}"), HasSubstr("not a zip"));
  EXPECT_THAT(refusal_of(made_by("zip -qr -P word e.zip work; cat e.zip")), HasSubstr("encrypted"));
}

TEST_F(Archives, WhatIsNotReadCountsAgainstTheBudget) {
  ArchiveBudget budget = budget_;
  const File bomb = File::in_memory(zip_of({{"zeros", std::string(mib(2).count, '\0')}}));
  EXPECT_THAT(message_of<BadInput>([&] { read_archive(bomb, "z", budget, [](auto&, auto&) {}); }),
              HasSubstr("expands past the limit of 1"));
  NamedBytes many;
  for (int i = 0; i < 11; ++i) many.emplace_back(std::to_string(i), "");
  EXPECT_THAT(refusal_of(zip_of(many)), HasSubstr("limit of 10 entries"));
}

TEST_F(Archives, UnpackingLeavesAllOrNothing) {
  const fs::path out = folder_.path() / "out";
  const fs::path bad = folder_.write("bad.zip", zip_of({{"a", "1"}, {"a/b", "2"}}));
  EXPECT_THROW(unpack_archive(bad, out / "x", budget_), BadInput);
  EXPECT_TRUE(fs::is_empty(out));
  const fs::path good = folder_.write("good.zip", zip_of({{"a/b", "2"}}));
  unpack_archive(good, out / "x", budget_);
  unpack_archive(good, out / "x", budget_);
  EXPECT_EQ(content_of(out / "x/a/b"), "2");
}

}  // namespace
}  // namespace judge::testing
