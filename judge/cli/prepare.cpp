#include <spawn.h>
#include <unistd.h>

#include <cstdlib>
#include <thread>

#include "judge/cli/commands.hpp"
#include "judge/cli/terminal.hpp"

namespace judge::cli {
namespace {

Exit prepare_toolchain(Judge& judge, const Arguments& arguments) {
  if (arguments.has("--background")) {
    // A script may delete the cache as soon as its `judge` ends, and it must then stay deleted.
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
    if (!fs::exists(judge.settings().cache / "salt")) return Exit::done;
    [[maybe_unused]] const int niceness = ::nice(19);
  }
  ProgressBar bar;
  bar.reporter()("Precompiling headers", 0, 0);
  judge.toolchain().prepare(arguments.all("WISH"));
  return Exit::done;
}

}  // namespace

bool may_prepare_in_background() {
  const char* setting = std::getenv("JUDGE_PREPARE");
  return setting == nullptr || std::string_view(setting) != "off";
}

void prepare_in_background(const Words& wishes) {
  if (wishes.empty() || !may_prepare_in_background()) return;
  Words words = Words{fs::read_symlink("/proc/self/exe"), "prepare", "--background"} + wishes;
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);

  // It must hold none of our pipes open, nor hear the terminal's next Ctrl-C.
  posix_spawn_file_actions_t files;
  ::posix_spawn_file_actions_init(&files);
  for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    ::posix_spawn_file_actions_addopen(&files, standard, "/dev/null", O_RDWR, 0);
  }
  ::posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  // If it cannot start, the next grade is only as slow as this one.
  ::posix_spawn(nullptr, pointers[0], &files, &attributes, pointers.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
}

Command prepare_command() {
  return {"prepare",
          "Precompile the common C++ headers now, rather than after the first grade",
          {{"WISH", "", "A further set, as 'cpp:gnu++17:iostream map'", Option::any},
           {"--background", "", "At the lowest priority"}},
          prepare_toolchain};
}

}  // namespace judge::cli
