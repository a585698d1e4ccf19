// What to run, and what came of it.
#pragma once

#include <string>
#include <vector>

#include "sandbox/file.hpp"
#include "sandbox/units.hpp"

namespace sandbox {

/// Every limit must be positive. Using exactly a limit is allowed.
struct Limits {
  Duration cpu_time{};   ///< User plus system time, over all threads and processes.
  Duration wall_time{};  ///< Not counting time spent waiting for a core.
  Bytes memory;          ///< Resident memory. The stack may use all of it.
  Bytes output;          ///< Standard output. Standard error is unlimited, but cut.
  Bytes scratch = mib(64);
  int tasks = 32;  ///< Threads and processes at once.
  /// A generous cap on reservations, which only stops absurd requests early. Sanitizers and
  /// virtual machines reserve far more than they use, and need it off.
  bool cap_address_space = true;
};

struct NamedFile {
  std::string name;  ///< Relative to the working folder.
  File content;
};

/// Most files that one command may be given, or may give back.
inline constexpr std::size_t most_files = 200;

/// The other command of a conversation. Only converse() sets it.
struct Peer {
  File pipe;  ///< Takes the standard output.
  File own_pulse;
  File its_pulse;
};

struct Command {
  /// The first is an absolute path, unless `executable` is set.
  std::vector<std::string> arguments;
  File executable;
  /// `NAME=value`, beside PATH, HOME and TMPDIR. Nothing is inherited.
  std::vector<std::string> environment;
  File input;  ///< A read-only or sealed file. Empty means no input.
  Peer peer;
  /// Copied into the working folder, which is otherwise empty.
  std::vector<NamedFile> copies;
  /// Appear there too, at no cost for their size, but stay open as extra descriptors.
  std::vector<NamedFile> links;
  /// A shell pattern for the files to bring back from the working folder.
  std::string collect;
  Limits limits;
  /// For compilers. Other commands are one process, with threads, and can make no folders.
  bool may_start_processes = false;
  /// Tells a stack overflow from any other segmentation fault, but slows the command down.
  bool watch_stack = false;
};

enum class Ending {
  exited,
  signalled,
  cpu_time,
  wall_time,
  memory,
  output,
  scratch,
  tasks,
  starved,    ///< The host gave it too little of a core to tell anything.
  cancelled,  ///< By the caller.
};

struct Outcome {
  /// A limit that was passed counts even if the command then ended by itself.
  Ending ending = Ending::exited;
  int code = 0;  ///< The exit status if it `exited`, else the signal that ended it.
  Duration cpu_time{};
  Duration wall_time{};
  Bytes memory;                     ///< Peak resident memory.
  bool stack_was_deep = false;      ///< When last seen, most of that memory was stack.
  bool allocation_refused = false;  ///< It asked for more memory than could be reserved.
  File output;                      ///< Sealed.
  std::string errors;               ///< The start and end of standard error, if it was long.
  std::vector<NamedFile> files;     ///< Those that match `collect`, sealed, sorted by name.

  bool exited_with(int status) const { return ending == Ending::exited && code == status; }
};

}  // namespace sandbox
