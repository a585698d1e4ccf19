#include "judge/store/database.hpp"

#include <sqlite3.h>
#include <sys/stat.h>

#include <format>

#include "judge/base/errors.hpp"
#include "judge/store/query.hpp"
#include "judge/store/sqlite.hpp"

namespace judge {
namespace {

constexpr int busy_timeout_ms = 30000;

// Counting its memory would put every thread's allocations behind one lock.
void configure_sqlite() {
  [[maybe_unused]] static const int once = ::sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

}  // namespace

// SQLite before 3.51.3 can corrupt its log when one connection writes while another checkpoints. So
// whatever may do either, closing included, holds the lock file.
Database::Database(const fs::path& file, const std::vector<const char*>& migrations)
    : file_(file), lock_file_(file.string() + ".lock") {
  // SQLite would make it readable by all. Opening it here would drop our other connections' locks.
  ::mknod(file.c_str(), S_IFREG | 0600, 0);
  configure_sqlite();
  try {
    sql_ = std::make_unique<SQLite::Database>(
        file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX,
        busy_timeout_ms);
    ::sqlite3_db_config(sql_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    sql_->exec("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL");
    migrate(migrations);
    ::sqlite3_db_config(sql_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
  } catch (const SQLite::Exception& error) {
    throw std::runtime_error(std::format("cannot open {}: {}", file.string(), error.what()));
  }
}

Database::~Database() {
  prepared_.clear();
  try {
    const FileLock lock(lock_file_);
    sql_.reset();
  } catch (const std::system_error&) {
    ::sqlite3_db_config(sql_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  }
}

Database::Statements& Database::prepared(const std::string& text) { return prepared_[text]; }

void Database::migrate(const std::vector<const char*>& migrations) {
  const auto stored_version = [&] {
    const auto version = static_cast<std::size_t>(sql_->execAndGet("PRAGMA user_version").getInt());
    if (version <= migrations.size()) return version;
    throw BadInput(std::format(
        "{} was written by a newer judge (its format is {}, and this one knows up to {}). Upgrade "
        "judge, or set JUDGE_DATA to another folder",
        file_.string(), version, migrations.size()));
  };
  if (stored_version() == migrations.size()) return;
  {
    const FileLock lock(lock_file_);
    sql_->exec("PRAGMA journal_mode = WAL");
  }
  write([&] {
    // Another process may have done it meanwhile.
    for (std::size_t step = stored_version(); step < migrations.size(); ++step) {
      sql_->exec(migrations[step]);
    }
    sql_->exec("PRAGMA user_version = " + std::to_string(migrations.size()));
  });
}

void Database::transact(const char* begin, const std::function<void()>& body) {
  Query(*this, begin).execute();
  try {
    body();
    Query(*this, "COMMIT").execute();
  } catch (...) {
    // After some errors SQLite has rolled back already, and this fails harmlessly.
    sql_->tryExec("ROLLBACK");
    throw;
  }
}

void Database::write(const std::function<void()>& change) {
  if (::sqlite3_get_autocommit(sql_->getHandle()) == 0) return change();
  const FileLock lock(lock_file_);
  try {
    transact("BEGIN IMMEDIATE", change);
  } catch (const SQLite::Exception& error) {
    throw std::runtime_error(std::format("cannot write to {}: {}", file_.string(), error.what()));
  }
}

void Database::read(const std::function<void()>& look) {
  if (::sqlite3_get_autocommit(sql_->getHandle()) == 0) return look();
  transact("BEGIN", look);
}

}  // namespace judge
