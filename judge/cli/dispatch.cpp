#include "judge/cli/dispatch.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>

#include "judge/cli/commands.hpp"
#include "judge/cli/parse.hpp"
#include "judge/cli/terminal.hpp"

namespace judge::cli {
namespace {

Exit dispatch(int count, char** words, const std::vector<Command>& commands,
              const std::string& version) {
  const std::optional<Invocation> invocation = parse(count, words, commands, version);
  if (!invocation) return Exit::done;
  Settings settings = Settings::from_environment(fs::read_symlink("/proc/self/exe").parent_path());
  const int fewest_slots = invocation->command.name == "serve" ? 0 : 1;
  settings.slots =
      static_cast<int>(invocation->arguments.number("--slots", fewest_slots, 256).value_or(0));

  Judge judge(std::move(settings));
  const Exit exit = invocation->command.run(judge, invocation->arguments);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw std::runtime_error("cannot write the output");
  }
  prepare_in_background(judge.take_wishes());
  return exit;
}

// Were one closed, the next file opened would take its place.
void open_standard_descriptors() {
  for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(standard, F_GETFD) < 0)
      sandbox::check(::open("/dev/null", O_RDWR), "open /dev/null");
  }
}

Exit complain(Exit exit, std::string_view message) {
  // An interrupt makes things fail on its way out, and those failures are not news.
  const Uninterrupted unless_interrupted;
  tell("judge: " + printable(trim(message)) + "\n");
  return exit;
}

}  // namespace

Exit run_and_report(int count, char** words, const std::vector<Command>& commands,
                    const std::string& version) {
  try {
    open_standard_descriptors();
    return dispatch(count, words, commands, version);
  } catch (const BadInput& error) {
    return complain(Exit::bad_input, error.what());
  } catch (const ProblemFault& fault) {
    return complain(Exit::our_fault, fault.what() + ("\n" + fault.detail));
  } catch (const std::exception& error) {
    return complain(Exit::our_fault, error.what());
  }
}

void hand_over_to_network(const Settings& settings) {
  Words words = split(sandbox::read_kernel_file("/proc/self/cmdline").value(), '\0');
  words.pop_back();
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  const fs::path program = settings.installed / "judge-net";
  ::execv(program.c_str(), pointers.data());
  throw std::system_error(errno, std::generic_category(), "cannot run " + program.string());
}

}  // namespace judge::cli
