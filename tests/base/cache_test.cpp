#include "judge/base/cache.hpp"

#include <rapidcheck.h>
#include <sys/stat.h>

#include "judge/base/errors.hpp"
#include "judge/base/parallel.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace judge::testing {
namespace {

class CacheTest : public ::testing::Test {
 protected:
  Words files_on(const char* shelf) const {
    return expand_patterns({cache_.folder() / shelf / "*"});
  }

  TemporaryFolder folder_;
  Cache cache_{folder_.path() / "cache"};
};

TEST_F(CacheTest, RecallsAnyValues) {
  EXPECT_TRUE(rc::check([&](const Words& values) {
    cache_.remember(Shelf::notes, "key", values);
    RC_ASSERT(cache_.recall(Shelf::notes, "key").value() == values);
  }));
  EXPECT_EQ(cache_.recall(Shelf::notes, "other"), std::nullopt);
}

TEST_F(CacheTest, ANoteCutShortByAPowerCutIsAbsent) {
  cache_.remember(Shelf::notes, "key", {"some", "values"});
  const std::string file = files_on("notes").at(0);
  const std::string whole = content_of(file);
  for (std::size_t size = 0; size < whole.size(); ++size) {
    write_file(file, whole.substr(0, size));
    EXPECT_EQ(cache_.recall(Shelf::notes, "key"), std::nullopt) << size;
  }
}

TEST_F(CacheTest, TrimmingDropsWhatWasUsedLongestAgo) {
  for (const char* key : {"old", "new"}) {
    cache_.put_file(Shelf::tests, key, File::in_memory(std::string(100 << 10, 'x')));
  }
  const timespec long_ago[] = {{1, 0}, {1, 0}};
  ASSERT_EQ(::futimens(cache_.find_file(Shelf::tests, "old").descriptor(), long_ago), 0);
  cache_.trim(Shelf::tests, kib(150));
  EXPECT_FALSE(cache_.has_file(Shelf::tests, "old"));
  EXPECT_TRUE(cache_.has_file(Shelf::tests, "new"));
}

TEST_F(CacheTest, IsClosedToOtherUsers) {
  EXPECT_EQ(fs::status(cache_.folder()).permissions(), fs::perms::owner_all);
}

TEST_F(CacheTest, ReadersNeverSeeHalfAFile) {
  parallel_for(200, 4, [&](std::size_t turn) {
    const std::string content(50000, static_cast<char>('a' + turn % 26));
    cache_.put_file(Shelf::tests, "key", File::in_memory(content));
    const std::string seen = cache_.find_file(Shelf::tests, "key").read_all();
    EXPECT_EQ(seen, std::string(50000, seen.at(0)));
  });
}

TEST(Hashes, TellWhereOnePartEnds) { EXPECT_NE(hash_of({"ab", "c"}), hash_of({"a", "bc"})); }

TEST(Files, ThatCannotBeReadAreNamedWithTheCause) {
  const TemporaryFolder folder;
  const auto refusal = [](const fs::path& path) {
    return message_of<BadInput>([&] { read_bytes(path, {4}); });
  };
  ASSERT_EQ(::mkfifo((folder.path() / "pipe").c_str(), 0600), 0);
  EXPECT_THAT(refusal(folder.path() / "absent"), HasSubstr("No such file"));
  EXPECT_THAT(refusal(folder.path() / "pipe"), HasSubstr("not an ordinary file"));
  EXPECT_THAT(refusal(folder.write("five", "12345")), HasSubstr("the limit is 4 bytes"));
  EXPECT_EQ(read_bytes(folder.write("four", "1234"), {4}), "1234");
}

TEST(Parallel, ThrowsTheFailureOfTheLowestIndex) {
  const auto fail_from_three = [](std::size_t index) {
    if (index >= 3) throw BadInput(std::to_string(index));
  };
  EXPECT_EQ(message_of<BadInput>([&] { parallel_for(100, 8, fail_from_three); }), "3");
}

}  // namespace
}  // namespace judge::testing
