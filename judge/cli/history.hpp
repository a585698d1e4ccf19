#pragma once

#include <functional>

#include "judge/cli/command.hpp"
#include "judge/store/submissions.hpp"

namespace judge::cli {

/// Where `judge history` looks: the data here, or a service. Lists are newest first.
class History {
 public:
  virtual ~History() = default;
  virtual std::optional<Record> find(Id id) = 0;
  virtual void list(const HistoryFilter& filter,
                    const std::function<void(const Summary&)>& visit) = 0;
  virtual void list_records(HistoryFilter filter,
                            const std::function<void(const Record&)>& visit) = 0;
};

Exit print_history(History& history, Judge& judge, const Arguments& arguments);

}  // namespace judge::cli
