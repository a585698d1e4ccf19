#include "judge/store/shared_store.hpp"

#include <sqlite3.h>

#include <utility>

#include "judge/store/query.hpp"
#include "judge/store/sqlite.hpp"

namespace judge {
namespace {

constexpr int reader_count = 8;

bool is_storage_fault(const SQLite::Exception& error) {
  return error.getErrorCode() == SQLITE_FULL || error.getErrorCode() == SQLITE_IOERR;
}

// Gives what `change` threw. A fault of the storage spoils the whole batch, and is thrown.
std::exception_ptr change_or_undo(Database& database, const SharedStore::Use& change) {
  std::exception_ptr failure;
  Query(database, "SAVEPOINT one").execute();
  try {
    change(database);
  } catch (const SQLite::Exception& error) {
    if (is_storage_fault(error)) throw;
    failure = std::current_exception();
  } catch (...) {
    failure = std::current_exception();
  }
  if (failure) Query(database, "ROLLBACK TO one").execute();
  Query(database, "RELEASE one").execute();
  return failure;
}

}  // namespace

SharedStore::SharedStore(const std::function<std::unique_ptr<Database>()>& connect)
    : writer_(connect()) {
  // Savepoints would otherwise spill to a temporary file, and a long log would never shrink.
  writer_->sql().exec("PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 16777216");
  // In a rush the same pages change again and again, so keep them longer before copying them back.
  writer_->sql().exec("PRAGMA cache_size = -16384; PRAGMA wal_autocheckpoint = 3000");
  for (int count = 0; count < reader_count; ++count) idle_readers_.push_back(connect());
}

void SharedStore::read_with(const Use& look) {
  std::unique_lock lock(mutex_);
  reader_freed_.wait(lock, [this] { return !idle_readers_.empty(); });
  const auto give_back = [this](Database* reader) {
    const std::lock_guard returning(mutex_);
    idle_readers_.emplace_back(reader);
    reader_freed_.notify_one();
  };
  const std::unique_ptr<Database, decltype(give_back)> reader(idle_readers_.back().release(),
                                                              give_back);
  idle_readers_.pop_back();
  lock.unlock();
  reader->read([&] { look(*reader); });
}

void SharedStore::write_with(const Use& change) {
  Write write{change};
  std::unique_lock lock(mutex_);
  waiting_.push_back(&write);
  committed_.wait(lock, [&] { return write.done || !committing_; });
  if (!write.done) {
    committing_ = true;
    const std::vector<Write*> batch = std::exchange(waiting_, {});
    lock.unlock();
    commit(batch);
    lock.lock();
    for (Write* each : batch) each->done = true;
    committing_ = false;
    committed_.notify_all();
  }
  if (write.failure) std::rethrow_exception(write.failure);
}

void SharedStore::commit(const std::vector<Write*>& batch) {
  try {
    writer_->write([&] {
      for (Write* write : batch) write->failure = change_or_undo(*writer_, write->change);
    });
  } catch (const std::exception& error) {
    for (Write* write : batch) write->failure = std::make_exception_ptr(NotStored(error.what()));
  }
}

}  // namespace judge
