#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "judge/base/files.hpp"

namespace SQLite {  // NOLINT(readability-identifier-naming)
class Database;
class Statement;
}  // namespace SQLite

namespace judge {

using Id = std::int64_t;

/// One connection to judge.db, for one thread at a time. Any number of connections and processes
/// may share the file. Only this folder speaks SQL to it.
class Database {
 public:
  /// Makes the file, or brings it up to date: `migrations[N]` leads from version N to the next. One
  /// from a later version is refused, with BadInput, and left as it is.
  Database(const fs::path& file, const std::vector<const char*>& migrations);
  ~Database();

  /// One transaction, which is on the disk when this returns, or undone if `change` throws. Calls
  /// may nest, and are then part of the outermost.
  void write(const std::function<void()>& change);
  /// All that `look` reads is of one moment. It must not write.
  void read(const std::function<void()>& look);

  SQLite::Database& sql() { return *sql_; }
  /// The idle statements with this text. Preparing one costs several times what running it does.
  using Statements = std::vector<std::unique_ptr<SQLite::Statement>>;
  Statements& prepared(const std::string& text);

 private:
  void transact(const char* begin, const std::function<void()>& body);
  void migrate(const std::vector<const char*>& migrations);

  const fs::path file_;
  const fs::path lock_file_;
  std::unique_ptr<SQLite::Database> sql_;
  std::unordered_map<std::string, Statements> prepared_;
};

}  // namespace judge
