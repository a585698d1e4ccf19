// A prepared statement that speaks the judge's own types. For this folder alone.
#pragma once

#include <optional>
#include <string>
#include <type_traits>

#include "judge/base/moment.hpp"
#include "judge/problem/verdict.hpp"
#include "judge/store/database.hpp"
#include "judge/store/sqlite.hpp"

namespace judge {

/// Bytes that need not be text.
struct Blob {
  const std::string& bytes;
};

class Query {
 public:
  /// `sql` is kept for as long as the connection, so values go in parameters and not in it.
  Query(Database& database, const std::string& sql)
      : sql_(database.sql()), idle_(database.prepared(sql)) {
    if (idle_.empty()) idle_.push_back(std::make_unique<SQLite::Statement>(sql_, sql));
    statement_ = std::move(idle_.back());
    idle_.pop_back();
  }
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;
  ~Query() {
    statement_->tryReset();
    statement_->clearBindings();
    idle_.push_back(std::move(statement_));
  }

  /// Starts afresh with these parameters.
  Query& with(const auto&... values) {
    statement_->reset();
    [[maybe_unused]] int index = 0;
    (bind(++index, values), ...);
    return *this;
  }

  /// Reads the next row's columns in order. False after the last row.
  bool next(auto&... columns) {
    if (!statement_->executeStep()) return false;
    [[maybe_unused]] int index = 0;
    (get(statement_->getColumn(index++), columns), ...);
    return true;
  }

  /// Returns how many rows changed.
  int execute(const auto&... values) { return with(values...).statement_->exec(); }

  Id insert(const auto&... values) {
    execute(values...);
    return sql_.getLastInsertRowid();
  }

 private:
  template <typename Value>
  void bind(int index, const Value& value) {
    if constexpr (std::is_integral_v<Value>) {
      statement_->bind(index, static_cast<std::int64_t>(value));
    } else {
      statement_->bind(index, value);
    }
  }
  template <typename Value>
  void bind(int index, const std::optional<Value>& value) {
    value ? bind(index, *value) : statement_->bind(index);
  }
  void bind(int index, Blob value) {
    statement_->bind(index, value.bytes.data(), static_cast<int>(value.bytes.size()));
  }
  void bind(int index, Verdict value) { bind(index, code_of(value)); }
  void bind(int index, Duration value) { bind(index, value.count()); }
  void bind(int index, Bytes value) { bind(index, value.count); }
  void bind(int index, Moment value) { bind(index, value.time_since_epoch().count()); }

  template <typename Value>
  static void get(const SQLite::Column& column, Value& value) {
    static_assert(std::is_integral_v<Value>);
    value = static_cast<Value>(column.getInt64());
  }
  template <typename Value>
  static void get(const SQLite::Column& column, std::optional<Value>& value) {
    value.reset();
    if (!column.isNull()) get(column, value.emplace());
  }
  static void get(const SQLite::Column& column, std::string& value) { value = column.getString(); }
  static void get(const SQLite::Column& column, Verdict& value) {
    value = parse_verdict(column.getText()).value_or(Verdict::judge_error);
  }
  static void get(const SQLite::Column& column, Duration& value) {
    value = Duration(column.getInt64());
  }
  static void get(const SQLite::Column& column, Bytes& value) { value = {column.getInt64()}; }
  static void get(const SQLite::Column& column, Moment& value) {
    value = Moment(Moment::duration(column.getInt64()));
  }

  SQLite::Database& sql_;
  Database::Statements& idle_;
  std::unique_ptr<SQLite::Statement> statement_;
};

}  // namespace judge
