#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <type_traits>
#include <vector>

#include "judge/store/database.hpp"

namespace judge {

/// A write did not reach the disk, which may be full. Nothing of it is kept.
struct NotStored : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The database for many threads at once. Writes that arrive together share one wait for the disk.
class SharedStore {
 public:
  using Use = std::function<void(Database&)>;

  explicit SharedStore(const std::function<std::unique_ptr<Database>()>& connect);

  /// Returns what `look` does. All that it reads is of one moment. Do not nest two.
  auto read(const auto& look) { return through(&SharedStore::read_with, look); }

  /// Returns what `change` does, once it is on the disk. If it throws, it alone is undone. It may
  /// run on another thread, and must not use this store.
  auto write(const auto& change) { return through(&SharedStore::write_with, change); }

 private:
  struct Write {
    const Use& change;
    std::exception_ptr failure;
    bool done = false;
  };

  template <typename Action>
  auto through(void (SharedStore::*way)(const Use&), const Action& action) {
    using Value = std::invoke_result_t<Action, Database&>;
    if constexpr (std::is_void_v<Value>) {
      (this->*way)(action);
    } else {
      std::optional<Value> value;
      (this->*way)([&](Database& database) { value.emplace(action(database)); });
      return Value(std::move(*value));
    }
  }

  void read_with(const Use& look);
  void write_with(const Use& change);
  void commit(const std::vector<Write*>& batch);

  const std::unique_ptr<Database> writer_;
  std::mutex mutex_;
  std::condition_variable reader_freed_;
  std::condition_variable committed_;
  std::vector<std::unique_ptr<Database>> idle_readers_;
  std::vector<Write*> waiting_;
  bool committing_ = false;
};

}  // namespace judge
