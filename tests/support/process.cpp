#include "tests/support/process.hpp"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <utility>

namespace judge::testing {
namespace {

std::vector<char*> pointers_to(Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

Words environment_with(const std::map<std::string, std::string>& changes) {
  Words all;
  for (const auto& [name, value] : changes) all.push_back(std::string(name).append("=" + value));
  for (char** entry = environ; *entry != nullptr; ++entry) {
    if (!changes.contains(split(*entry, '=')[0])) all.emplace_back(*entry);
  }
  return all;
}

}  // namespace

Child::Child(const Launch& launch) {
  const File input = File::in_memory(launch.input).reopened();
  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, input.descriptor(), STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, output_.descriptor(), STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, errors_.descriptor(), STDERR_FILENO);
  if (!launch.folder.empty())
    ::posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());
  // A shell's background jobs ignore Ctrl-C, and tests may be run as one.
  posix_spawnattr_t attributes;
  sigset_t all;
  ::sigfillset(&all);
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setsigdefault(&attributes, &all);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  Words words = launch.words;
  Words environment = environment_with(launch.environment);
  errno = ::posix_spawnp(&id_, words.at(0).c_str(), &actions, &attributes,
                         pointers_to(words).data(), pointers_to(environment).data());
  const int result = -errno;
  ::posix_spawn_file_actions_destroy(&actions);
  sandbox::check(result, "start " + words[0]);
}

Child::~Child() {
  if (id_ == 0) return;
  signal(SIGKILL);
  ::waitpid(id_, nullptr, 0);
}

void Child::signal(int number) const {
  if (id_ != 0) ::kill(id_, number);
}

Ended Child::wait() {
  int status = 0;
  rusage usage{};
  sandbox::check(::wait4(std::exchange(id_, 0), &status, 0, &usage), "wait for a process");
  return {WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status), output_.read_all(),
          errors_.read_all(), kib(usage.ru_maxrss)};
}

}  // namespace judge::testing
