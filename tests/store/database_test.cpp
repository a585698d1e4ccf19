#include "judge/store/database.hpp"

#include "judge/base/errors.hpp"
#include "judge/store/query.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace judge::testing {
namespace {

class DatabaseTest : public ::testing::Test {
 protected:
  static std::string ask(Database& database, const std::string& sql) {
    std::string answer;
    Query(database, sql).next(answer);
    return answer;
  }

  TemporaryFolder folder_;
  const fs::path file_ = folder_.path() / "judge.db";
  const char* first_ = "CREATE TABLE t (a); INSERT INTO t VALUES ('kept')";
  const char* second_ = "ALTER TABLE t ADD b DEFAULT '!'";
};

TEST_F(DatabaseTest, AnOlderOneIsMigratedWithItsData) {
  {
    const Database made(file_, {first_});
  }
  Database database(file_, {first_, second_});
  EXPECT_EQ(ask(database, "SELECT group_concat(a || b) FROM t"), "kept!");
  EXPECT_EQ(ask(database, "PRAGMA user_version"), "2");
}

TEST_F(DatabaseTest, AMigrationThatFailsChangesNothing) {
  {
    const Database made(file_, {first_});
  }
  EXPECT_THROW(Database(file_, {first_, "DELETE FROM t", "not SQL"}), std::runtime_error);
  Database database(file_, {first_});
  EXPECT_EQ(ask(database, "SELECT a FROM t"), "kept");
}

TEST_F(DatabaseTest, ANewerOneIsRefusedUntouched) {
  {
    const Database migrated(file_, {first_, second_});
  }
  const std::string before = content_of(file_);
  EXPECT_THAT(message_of<BadInput>([&] { Database(file_, {first_}); }), HasSubstr("newer judge"));
  EXPECT_EQ(content_of(file_), before);
}

TEST_F(DatabaseTest, AFileThatIsNoDatabaseIsNamedAndLeftAlone) {
  const std::string junk(5000, 'x');
  folder_.write("judge.db", junk);
  EXPECT_THAT(message_of<std::runtime_error>([&] { Database(file_, {first_}); }),
              HasSubstr("judge.db: file is not a database"));
  EXPECT_EQ(content_of(file_), junk);
}

TEST_F(DatabaseTest, AWriteThatThrowsIsUndone) {
  Database database(file_, {first_});
  const auto change_and_fail = [&] {
    database.write([&] { Query(database, "DELETE FROM t").execute(); });
    throw BadInput("no");
  };
  EXPECT_THROW(database.write(change_and_fail), BadInput);
  EXPECT_EQ(ask(database, "SELECT a FROM t"), "kept");
}

TEST_F(DatabaseTest, IsDurableAndPrivate) {
  Database database(file_, {first_});
  EXPECT_EQ(ask(database, "PRAGMA journal_mode"), "wal");
  EXPECT_EQ(ask(database, "PRAGMA synchronous"), "2");
  for (const std::string& file : expand_patterns({folder_.path() / "*"})) {
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write)
        << file;
  }
}

}  // namespace
}  // namespace judge::testing
