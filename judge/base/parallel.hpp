#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace judge {

/// Calls `work(0)` to `work(count - 1)`, started in that order, on up to `threads` threads. After
/// an exception no more are started, and that of the lowest index is thrown.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

/// Told how far a long job has come. It may be called from several threads at once.
using Progress = std::function<void(std::string_view stage, std::size_t done, std::size_t total)>;

inline void no_progress(std::string_view, std::size_t, std::size_t) {}

}  // namespace judge
