// Other programs, run as a user's shell would run them: outside any sandbox.
#pragma once

#include <sys/types.h>

#include <map>
#include <string>

#include "judge/base/files.hpp"

namespace judge::testing {

struct Launch {
  Words words;                                     ///< The first is looked for on PATH.
  std::map<std::string, std::string> environment;  ///< Beside this process's own.
  std::string input;
  fs::path folder;
};

struct Ended {
  int status = 0;  ///< As a shell gives it: 128 more than a signal's number.
  std::string output;
  std::string errors;
  Bytes peak_memory;
};

class Child {
 public:
  explicit Child(const Launch& launch);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  /// Kills it if it has not been waited for.
  ~Child();

  pid_t id() const { return id_; }
  std::string output_so_far() const { return output_.read_all(); }
  void signal(int number) const;
  Ended wait();

 private:
  File output_ = File::in_memory();
  File errors_ = File::in_memory();
  pid_t id_ = 0;
};

inline Ended run_process(const Launch& launch) { return Child(launch).wait(); }

}  // namespace judge::testing
